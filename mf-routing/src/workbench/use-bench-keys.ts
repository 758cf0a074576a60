import { useHotkeys, useKeyHelp } from '@kerbside/ui';
import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { useBench } from './bench-context';
import { type StopActionName, useStopActions } from './use-stop-actions';

const OWNS_UNDO = 'input:not([type=checkbox], [type=radio]), textarea, [role=dialog]';

/** The keys that act on the chosen stops, or else on the row that has the focus. */
export function useBenchKeys(): void {
  const { t } = useTranslation('mf-routing');
  const { screen, dispatch, draft, canEdit, isSorting, toggleSorting, keysWith } = useBench();
  const actionsFor = useStopActions();

  const run = (name: StopActionName) => (event: KeyboardEvent) => {
    const focused = event.target instanceof HTMLElement ? event.target.dataset.stop : undefined;
    const key = focused ?? screen.selectedKeys.at(-1);
    if (key)
      actionsFor(keysWith(key))
        .find((action) => action.name === name)
        ?.run();
  };
  const clear =
    screen.selectedKeys.length > 0 ? () => dispatch({ type: 'stopsSelected', keys: [] }) : undefined;
  useHotkeys({
    m: run('move'),
    K: run('earlier'),
    J: run('later'),
    l: run('lock'),
    e: run('job'),
    Delete: run('delete'),
    Escape: screen.panel ? undefined : isSorting ? toggleSorting : clear,
  });

  const travel = useEffectEvent((event: KeyboardEvent) => {
    const key = event.key.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || (key !== 'z' && key !== 'y') || !canEdit) return;
    if (event.target instanceof Element && event.target.closest(OWNS_UNDO)) return;
    event.preventDefault();
    if (key === 'y' || event.shiftKey) draft.redo();
    else draft.undo();
  });
  useEffect(() => {
    const listener = (event: KeyboardEvent) => travel(event);
    document.addEventListener('keydown', listener);
    return () => document.removeEventListener('keydown', listener);
  }, []);

  useKeyHelp(() => [
    { keys: ['J', 'K'], label: t('bench.keys.step') },
    { keys: ['X'], label: t('bench.keys.select') },
    { keys: ['M'], label: t('bench.actions.move') },
    { keys: ['Shift+K'], label: t('bench.actions.earlier') },
    { keys: ['Shift+J'], label: t('bench.actions.later') },
    { keys: ['L'], label: t('bench.actions.lock') },
    { keys: ['E'], label: t('bench.actions.job') },
    { keys: ['Delete'], label: t('bench.actions.delete') },
    { keys: ['Ctrl+Z'], label: t('bench.undo') },
    { keys: ['Ctrl+Y'], label: t('bench.redo') },
  ]);
}
