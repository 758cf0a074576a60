import type { PlanJob } from '@kerbside/domain/routing/plan';
import type { CSSProperties, ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useBench } from '../bench-context';
import type { Drag } from '../drag/use-stop-drag';
import { useSignal } from '../signal';
import { useStopActions } from '../use-stop-actions';
import { ActionMenu } from './action-menu';

interface JobRowProps {
  stopKey: string;
  job: PlanJob;
  className: string;
  style: CSSProperties;
  /** From `dropOn`. */
  drop: object;
  /** The edge at which a drag would land. */
  edgeOf?(drag: Drag): 'top' | 'bottom' | undefined;
  children: ReactNode;
  footer?: ReactNode;
}

/** A row that can be chosen, pointed at and dragged. A finger drags it by its sign, so that the list still scrolls. */
export function JobRow({ stopKey, job, className, style, drop, edgeOf, children, footer }: JobRowProps) {
  const { t } = useTranslation('mf-routing');
  const { screen, hover, drag, choose, pressStop, keysWith, canEdit, isSorting } = useBench();
  const actionsFor = useStopActions();
  const isSelected = screen.selectedKeys.includes(stopKey);
  return (
    <div
      className={`row job ${className}`}
      style={style}
      data-selected={isSelected}
      data-hovered={useSignal(hover, (key) => key === stopKey)}
      data-dragged={useSignal(drag.state, (state) => state?.keys.includes(stopKey))}
      data-drop-on={useSignal(drag.state, (state) => (state ? edgeOf?.(state) : undefined))}
      {...drop}
      onPointerEnter={() => hover.set(stopKey)}
      onPointerLeave={() => hover.set(null)}
    >
      <button
        type="button"
        className="main"
        data-stop={stopKey}
        aria-pressed={isSelected}
        onClick={(event) => choose(stopKey, event)}
        onFocus={() => hover.set(stopKey)}
        onBlur={() => hover.set(null)}
        onKeyDown={(event) =>
          event.key === 'x' && !event.ctrlKey && !event.metaKey && choose(stopKey, { ctrlKey: true })
        }
        onPointerDown={(event) => {
          const isOnSign = event.target instanceof Element && event.target.closest('.sign');
          if (event.button === 0 && (event.pointerType === 'mouse' || isOnSign)) pressStop(stopKey, event);
        }}
      >
        {children}
      </button>
      <ActionMenu
        label={t('bench.actions.menu', { name: job.do_number })}
        disabled={!canEdit || isSorting}
        actions={() => actionsFor(keysWith(stopKey))}
      />
      {footer}
    </div>
  );
}
