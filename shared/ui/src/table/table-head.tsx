import { type ColumnDef, rowSortingFeature, tableFeatures, useTable } from '@tanstack/react-table';
import { ArrowDown, ArrowUp } from 'lucide-react';
import { type ReactNode, useMemo } from 'react';
import { ResizeHandle } from './resize-handle';
import type { DataColumn, TableRow } from './table-types';
import { useColumnDrag } from './use-column-drag';

const features = tableFeatures({ rowSortingFeature });
// The server orders and pages the rows, so the table model is given only the columns.
const noRows: TableRow[] = [];

export interface SortProps {
  /** As the API takes it: a column's id, with `-` before it for descending. Empty is the server's own order. */
  sort?: string;
  onSortChange?(sort: string): void;
}

export interface ArrangeProps {
  /** Lets the edge of a header be dragged. Null is the column's own width again. */
  onColumnResize?(id: string, width: number | null): void;
  /** Lets a header be dragged to another's place. */
  onColumnMove?(id: string, targetId: string): void;
}

interface TableHeadProps<Row> extends SortProps, ArrangeProps {
  onResizePreview(preview: { id: string; width: number } | null): void;
  columns: readonly DataColumn<Row>[];
  checkbox: ReactNode;
}

export function TableHead<Row>(props: TableHeadProps<Row>) {
  const { columns, checkbox, sort = '', onSortChange, onColumnResize, onResizePreview } = props;
  const drag = useColumnDrag(
    columns.map(({ id }) => id),
    props.onColumnMove,
  );
  const definitions = useMemo(
    () =>
      columns.map(
        ({ id, sortable = false }): ColumnDef<typeof features, TableRow> => ({
          id,
          accessorFn: () => null,
          enableSorting: sortable,
        }),
      ),
    [columns],
  );
  const sorting = useMemo(
    () => (sort ? [{ id: sort.replace(/^-/, ''), desc: sort.startsWith('-') }] : []),
    [sort],
  );
  const table = useTable({
    features,
    columns: definitions,
    data: noRows,
    state: { sorting },
    manualSorting: true,
    enableMultiSort: false,
    sortDescFirst: false,
    onSortingChange: (update) => {
      const [next] = typeof update === 'function' ? update(sorting) : update;
      onSortChange?.(next ? `${next.desc ? '-' : ''}${next.id}` : '');
    },
  });

  return (
    <thead>
      <tr aria-rowindex={1}>
        {checkbox && (
          <th scope="col" data-sticky data-checkbox>
            {checkbox}
          </th>
        )}
        {columns.map(({ id, header, numeric }, position) => {
          const column = table.getColumn(id);
          const direction = column?.getIsSorted();
          const Arrow = direction === 'desc' ? ArrowDown : ArrowUp;
          return (
            <th
              key={id}
              scope="col"
              aria-sort={direction ? (direction === 'asc' ? 'ascending' : 'descending') : undefined}
              data-sticky={position === 0 || undefined}
              data-numeric={numeric || undefined}
              {...drag.target(id)}
            >
              {column?.getCanSort() ? (
                <button type="button" onClick={column.getToggleSortingHandler()} {...drag.source(id)}>
                  <span>{header}</span>
                  <Arrow aria-hidden size={12} />
                </button>
              ) : (
                <div {...drag.source(id)}>{header}</div>
              )}
              {onColumnResize && (
                <ResizeHandle
                  onPreview={(width) => onResizePreview(width ? { id, width } : null)}
                  onResize={(width) => onColumnResize(id, width)}
                />
              )}
            </th>
          );
        })}
      </tr>
    </thead>
  );
}
