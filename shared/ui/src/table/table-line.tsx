import type { TFunction } from 'i18next';
import { memo, type PointerEvent } from 'react';
import { CheckboxTarget } from './checkbox-target';
import type { DataColumn } from './table-types';

interface TableLineProps<Row> {
  domId: string;
  index: number;
  height: number;
  /** Undefined while its page loads. */
  row: Row | undefined;
  columns: readonly DataColumn<Row>[];
  /** Undefined in a table without selection. */
  selected: boolean | undefined;
  /** For its checkbox's label. */
  name: string;
  active: boolean;
  opens: boolean;
  open: boolean;
  departed: boolean;
  /** The table's, because mounting `useTranslation` costs more than the rest of a row. */
  t: TFunction;
}

/** Text that its column cuts short is shown whole as a tooltip. */
function titleIfCut({ currentTarget: cell }: PointerEvent<HTMLElement>) {
  cell.title = cell.scrollWidth > cell.clientWidth ? (cell.textContent ?? '') : '';
}

// Takes no callbacks, so that it renders only when its own row changes; the grid hears its clicks.
function Line<Row>({ domId, index, height, row, columns, selected, name, t, ...state }: TableLineProps<Row>) {
  return (
    <tr
      id={domId}
      aria-rowindex={index + 2}
      aria-selected={selected}
      aria-current={state.open || undefined}
      aria-hidden={!row || undefined}
      data-index={index}
      data-active={state.active || undefined}
      data-opens={state.opens || undefined}
      data-departed={state.departed || undefined}
      style={{ height }}
    >
      {selected !== undefined && (
        <td data-sticky data-checkbox>
          {row && (
            <CheckboxTarget
              checked={selected}
              readOnly
              tabIndex={-1}
              aria-label={t('table.selectRow', { name })}
            />
          )}
        </td>
      )}
      {columns.map((column, position) => (
        <td
          key={column.id}
          data-sticky={position === 0 || undefined}
          data-numeric={column.numeric || undefined}
        >
          {row ? <div onPointerEnter={titleIfCut}>{column.cell(row)}</div> : <div data-placeholder />}
        </td>
      ))}
    </tr>
  );
}

export const TableLine = memo(Line) as typeof Line;
