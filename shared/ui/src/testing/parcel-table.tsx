import Box from '@mui/material/Box';
import { type ComponentProps, useState } from 'react';
import { JobStatusChip } from '../status/job-status-chip';
import { DataTable } from '../table/data-table';
import { noSelection } from '../table/selection';
import { SelectionBar } from '../table/selection-bar';
import type { DataColumn } from '../table/table-types';

interface Parcel {
  id: string;
  weight: number;
}

export function makeParcels(count: number): Parcel[] {
  return Array.from({ length: count }, (_, index) => ({ id: `P-${index + 1}`, weight: (index * 7) % 30 }));
}

const columns: DataColumn<Parcel>[] = [
  { id: 'id', header: 'Parcel', width: 120, sortable: true, cell: ({ id }) => id },
  {
    id: 'status',
    header: 'Status',
    width: 160,
    grow: 1,
    cell: ({ weight }) => <JobStatusChip status="dispatched" type="Delivery" assigned={weight > 10} />,
  },
  { id: 'weight', header: 'Weight', width: 100, numeric: true, sortable: true, cell: ({ weight }) => weight },
];

type Props = ComponentProps<typeof DataTable<Parcel>>;

/** A table that keeps its own selection and sort, for stories and tests. */
export function ParcelTable(props: Partial<Props> & Pick<Props, 'rows'>) {
  const [selection, setSelection] = useState(noSelection);
  const [sort, setSort] = useState('');
  return (
    <>
      <Box sx={{ px: 3, py: 1 }}>
        <SelectionBar selection={selection} total={props.rows?.length ?? 0} onChange={setSelection}>
          {null}
        </SelectionBar>
      </Box>
      <DataTable
        label="Parcels"
        columns={columns}
        rowName={({ id }) => id}
        selection={selection}
        onSelectionChange={setSelection}
        sort={sort}
        onSortChange={setSort}
        {...props}
      />
    </>
  );
}
