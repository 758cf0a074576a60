import { JOB_FIELDS } from '@kerbside/domain/jobs/job-fields';
import { JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import { choiceReader } from '../cells/choice-reader';
import { readTimeCell } from '../cells/time-reader';
import type { Column } from '../columns/match-columns';
import type { Target } from '../headers';
import type { Table } from '../table/find-table';
import { isItem, JOB_TARGETS } from './job-targets';

const targetNamed = (wanted: string) => JOB_TARGETS.find(({ name }) => name === wanted) as Target;

/** The matched columns, as a job needs them. */
export function asJobColumns(matched: Column[], table: Table): Column[] {
  const named = (wanted: string) => matched.find(({ name }) => name === wanted);
  // Without a SKU or a description, a "Quantity" or "Comments" column describes no item.
  const namesItems = named('items.sku') ?? named('items.description');
  const columns = matched.filter(
    (column) => !column.name.startsWith('window_') && (namesItems || !isItem(column)),
  );

  const [from, to] = [named('window_from'), named('window_to')];
  if ((from || to) && !named('time_window')) columns.push(windowColumn(from, to));

  // "Job type" is free text, but a file that only writes Delivery and Collection in it means the type.
  const jobType = named('job_type');
  if (jobType && !named('type') && holdsTypes(jobType, table))
    columns.push({ ...jobType, ...targetNamed('type') });
  return columns;
}

function windowColumn(from: Column | undefined, to: Column | undefined): Column {
  return {
    ...targetNamed('time_window'),
    indexes: [...(from?.indexes ?? []), ...(to?.indexes ?? [])],
    header: '',
    cellOf(row) {
      const [start, end] = [from, to].map((column) => readTimeCell(column?.cellOf(row) ?? ''));
      if (start && end) return `${start}-${end}`;
      return start ? `after ${start}` : end ? `before ${end}` : '';
    },
  };
}

function holdsTypes({ cellOf }: Column, { rows }: Table): boolean {
  const read = choiceReader(JOB_FIELDS.type);
  const values = [...new Set(rows.map((row) => (row.fault ? '' : read(cellOf(row)))))].filter(Boolean);
  return values.length > 0 && values.every((value) => JOB_TYPES.some((type) => type === value));
}
