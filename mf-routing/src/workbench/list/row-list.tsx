import { Box, useHotkeys } from '@kerbside/ui';
import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { memo, useCallback, useEffect, useEffectEvent, useRef, useState } from 'react';
import { useBench } from '../bench-context';
import { type ListRow, ROW_PIXELS, type Section } from './list-rows';
import { Rows } from './list-styles';
import { RouteRow } from './route-row';
import { StopRow, WaypointRow } from './stop-row';
import { DeletedRow, SectionRow, UnplannedRow } from './unplanned-rows';

interface RowListProps {
  label: string;
  /** Keep the array's identity between renders. */
  rows: readonly ListRow[];
  /** Of two lists side by side, the one that J and K enter. */
  isFirst?: boolean;
  onToggleSection?(section: Section): void;
}

const Row = memo(({ row, onToggleSection }: { row: ListRow } & Pick<RowListProps, 'onToggleSection'>) => {
  switch (row.kind) {
    case 'section':
      return <SectionRow row={row} onToggle={() => onToggleSection?.(row.section)} />;
    case 'unplanned':
      return <UnplannedRow entry={row.entry} />;
    case 'deleted':
      return <DeletedRow jobId={row.jobId} />;
    case 'route':
      return <RouteRow route={row.route} isOpen={row.isOpen} />;
    case 'stop':
      return <StopRow route={row.route} index={row.index} />;
    default:
      return <WaypointRow kind={row.kind} route={row.route} />;
  }
});

const takesFocus = ({ kind }: ListRow) => kind === 'stop' || kind === 'unplanned' || kind === 'route';

/** Draws only the rows in view. It follows the selection, and J and K move through it. */
export function RowList({ label, rows, isFirst = true, onToggleSection }: RowListProps) {
  const { screen, view } = useBench();
  const scroller = useRef<HTMLDivElement>(null);
  const [cursorKey, setCursorKey] = useState<string>();
  const indexOf = (key: string | undefined) => rows.findIndex((row) => row.key === key);
  const cursor = indexOf(cursorKey);
  const list = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: (index) => ROW_PIXELS[rows[index]?.kind ?? 'stop'],
    getItemKey: useCallback((index: number) => rows[index]?.key ?? index, [rows]),
    // The row with the focus stays, or a menu that it has open would close as it scrolls away.
    rangeExtractor: useCallback(
      (range: Parameters<typeof defaultRangeExtractor>[0]) =>
        [...new Set([...defaultRangeExtractor(range), ...(cursor < 0 ? [] : [cursor])])].sort(
          (a, b) => a - b,
        ),
      [cursor],
    ),
    overscan: 6,
  });

  const activeKey = screen.selectedKeys.at(-1);
  const reveal = useEffectEvent(() => {
    const [stop, route] = [indexOf(activeKey), indexOf(view.routeId)];
    if (stop >= 0) list.scrollToIndex(stop);
    else if (route >= 0 && !activeKey && !view.isSingle) list.scrollToIndex(route, { align: 'start' });
  });
  useEffect(() => reveal(), [view.routeId]);
  useEffect(() => {
    if (activeKey) reveal();
  }, [activeKey]);

  const [asked, setAsked] = useState<{ key: string }>();
  useEffect(() => {
    const item = [...(scroller.current?.querySelectorAll('li') ?? [])].find(
      ({ dataset }) => dataset.key === asked?.key,
    );
    item?.querySelector<HTMLElement>('button:enabled')?.focus();
  }, [asked]);
  function step(by: 1 | -1) {
    const from = cursor < 0 ? indexOf(activeKey) : cursor;
    const next =
      by > 0 ? rows.slice(from + 1).find(takesFocus) : rows.slice(0, Math.max(0, from)).findLast(takesFocus);
    if (!next) return;
    setCursorKey(next.key);
    setAsked({ key: next.key });
  }

  useHotkeys(isFirst ? { j: () => step(1), k: () => step(-1) } : {});

  return (
    <Box ref={scroller} data-scrolls sx={{ flex: 1, minHeight: 0, overflowY: 'auto' }}>
      <Rows
        aria-label={label}
        style={{ height: list.getTotalSize() }}
        onKeyDown={(event) => {
          if (isFirst || (event.key !== 'j' && event.key !== 'k') || event.ctrlKey || event.metaKey) return;
          // A row's menu is elsewhere in the page, but its keys come this way too.
          if (!(event.target instanceof Node) || !event.currentTarget.contains(event.target)) return;
          event.preventDefault();
          step(event.key === 'j' ? 1 : -1);
        }}
      >
        {list.getVirtualItems().map(({ index, key, start, size }) => {
          const row = rows[index];
          return (
            row && (
              <li
                key={key}
                data-key={row.key}
                style={{ top: start, height: size }}
                onFocus={() => setCursorKey(row.key)}
              >
                <Row row={row} onToggleSection={onToggleSection} />
              </li>
            )
          );
        })}
      </Rows>
    </Box>
  );
}
