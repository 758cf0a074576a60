import { addDays, daysBetween } from '@kerbside/domain/dates/calendar-date';
import { JOB_STATUSES } from '@kerbside/domain/jobs/job-status';
import type { FigureName, Figures } from '@kerbside/domain/reports/figures';
import type { Grouping } from '@kerbside/domain/reports/reports';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { naturally } from '../cash/cod-jobs';
import type { ReportRow } from './tally-figures';

const NAMED_IN: Partial<Record<Grouping, 'vehicles' | 'groups' | 'contractor_groups'>> = {
  vehicle: 'vehicles',
  group: 'groups',
  contractor_group: 'contractor_groups',
};

export async function nameRows(tx: TenantTransaction, by: Grouping, rows: ReportRow[]): Promise<ReportRow[]> {
  const table = NAMED_IN[by];
  if (!table) return rows;
  const named = await tx.db
    .selectFrom(table)
    .select(['id', 'name'])
    .where('id', '=', anyOf(rows.flatMap(({ key }) => key ?? [])))
    .execute();
  const names = new Map<string | null, string>(named.map(({ id, name }) => [id, name]));
  return rows.map((row) => ({ ...row, name: names.get(row.key) ?? null }));
}

interface Arrangement {
  by: Grouping;
  from: string;
  to: string;
  /** Rows that have no order of their own go largest first. */
  size: FigureName;
  /** The figures of a day or an hour in which nothing happened. */
  blank: Figures;
}

const countFrom = (first: number, length: number) => Array.from({ length }, (_, index) => first + index);

/** Days and hours run on without gaps, so that a chart's axis does. */
export function arrangeRows(rows: ReportRow[], { by, from, to, size, blank }: Arrangement): ReportRow[] {
  const byKey = new Map(rows.map((row) => [row.key, row]));
  const filled = (key: string, name = key) => ({ key, name, figures: byKey.get(key)?.figures ?? blank });

  if (by === 'date') return countFrom(0, daysBetween(from, to) + 1).map((day) => filled(addDays(from, day)));
  if (by === 'status') return JOB_STATUSES.flatMap((status) => byKey.get(status) ?? []);
  if (by === 'hour') {
    const hours = rows.map(({ key }) => Number(key));
    const [first, last] = [Math.min(...hours), Math.max(...hours)];
    return countFrom(first, last - first + 1).map((hour) => filled(`${hour}`, `${hour}:00`.padStart(5, '0')));
  }
  return rows.toSorted(
    (one, other) =>
      Number(one.key === null) - Number(other.key === null) ||
      (other.figures[size] ?? 0) - (one.figures[size] ?? 0) ||
      naturally(one.name ?? '', other.name ?? ''),
  );
}
