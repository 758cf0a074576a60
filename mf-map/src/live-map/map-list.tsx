import { color, focusRing, hairline, styled, useHotkeys, useKeyHelp } from '@kerbside/ui';
import { useVirtualizer } from '@tanstack/react-virtual';
import { type KeyboardEvent, type ReactNode, useEffect, useEffectEvent, useId, useRef } from 'react';
import { useTranslation } from 'react-i18next';

const ROW_PIXELS = 52;

const Scroller = styled('div')({
  flex: 1,
  minHeight: 0,
  overflowY: 'auto',
  borderTop: hairline,
  '&:focus-visible': { ...focusRing, outlineOffset: -2 },
});

const Option = styled('div')(({ theme }) => ({
  ...theme.typography.body2,
  position: 'absolute',
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr) auto',
  alignContent: 'center',
  alignItems: 'center',
  columnGap: 8,
  width: '100%',
  height: ROW_PIXELS,
  padding: '0 12px 0 24px',
  borderBottom: hairline,
  cursor: 'pointer',
  [theme.breakpoints.down('md')]: { paddingLeft: 16 },
  '&[data-hovered=true]': { backgroundColor: color.hover },
  '&[aria-selected=true]': { backgroundColor: color.selected, boxShadow: `inset 3px 0 ${color.accent}` },
  '& > *': { overflow: 'hidden', textOverflow: 'ellipsis', whiteSpace: 'nowrap' },
  '& > :nth-of-type(even)': { textAlign: 'right' },
  '& > :nth-of-type(n + 3)': { color: color.textSecondary },
}));

export interface SharedPointing<Row> {
  selectedId: string | null;
  hoveredId: string | null;
  onSelect(row: Row): void;
  onHover(id: string | null): void;
}

interface MapListProps<Row> extends SharedPointing<Row> {
  label: string;
  rows: readonly Row[];
  /** Makes it a list of many choices: a click, Space or X picks a row, and the keys only move. */
  picking?: { ids: ReadonlySet<string>; onToggle(row: Row): void };
  /** Four `div`s, on two lines: a name and its status, then two details. */
  children(row: Row): ReactNode;
}

/** The list beside the map, which shares its selection and hover. J, K and the arrow keys move through it. */
export function MapList<Row extends { id: string }>(props: MapListProps<Row>) {
  const { label, rows, picking, selectedId, hoveredId, onSelect, onHover, children } = props;
  const { t } = useTranslation('mf-map');
  const listId = useId();
  const scroller = useRef<HTMLDivElement>(null);
  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_PIXELS,
    overscan: 6,
  });
  const lines = virtualizer.getVirtualItems();
  const selectedIndex = rows.findIndex(({ id }) => id === selectedId);

  // Only a new selection scrolls the list, never a live update.
  const showSelected = useEffectEvent(() => selectedIndex >= 0 && virtualizer.scrollToIndex(selectedIndex));
  useEffect(() => {
    if (selectedId) showSelected();
  }, [selectedId]);

  const selectAt = (index: number) => () => {
    const row = rows[Math.max(0, index)];
    if (row) onSelect(row);
  };
  const [next, previous] = [selectAt(selectedIndex + 1), selectAt(selectedIndex - 1)];
  const current = rows[selectedIndex];
  const pick = picking && current && (() => picking.onToggle(current));
  useHotkeys({ j: next, k: previous, x: pick });
  useKeyHelp(() => [
    { keys: ['J', 'K'], label: t('map.keys.move') },
    ...(picking ? [{ keys: ['X'], label: t('map.keys.pick') }] : []),
  ]);

  function onKeyDown(event: KeyboardEvent) {
    const action = {
      ArrowDown: next,
      ArrowUp: previous,
      ' ': pick,
      Home: selectAt(0),
      End: selectAt(rows.length - 1),
    }[event.key];
    if (!action) return;
    event.preventDefault();
    action();
  }

  return (
    <Scroller
      ref={scroller}
      role="listbox"
      tabIndex={0}
      aria-label={label}
      aria-multiselectable={picking && true}
      aria-activedescendant={
        lines.some(({ index }) => index === selectedIndex) ? `${listId}-${selectedIndex}` : undefined
      }
      onKeyDown={onKeyDown}
      onPointerLeave={() => onHover(null)}
    >
      <div style={{ position: 'relative', height: rows.length * ROW_PIXELS }}>
        {lines.map(({ index, start }) => {
          const row = rows[index];
          return (
            row && (
              <Option
                key={row.id}
                id={`${listId}-${index}`}
                role="option"
                aria-selected={picking ? picking.ids.has(row.id) : row.id === selectedId}
                aria-posinset={index + 1}
                aria-setsize={rows.length}
                data-hovered={row.id === hoveredId || row.id === selectedId}
                style={{ top: start }}
                onClick={() => (picking ? picking.onToggle(row) : onSelect(row))}
                onPointerEnter={() => onHover(row.id)}
              >
                {children(row)}
              </Option>
            )
          );
        })}
      </div>
    </Scroller>
  );
}
