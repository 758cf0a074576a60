import { STATUS_GROUPS, type StatusGroup } from '@kerbside/domain/jobs/job-status';
import type { JobTally } from '../../generated/endpoints';
import { countFinished } from '../../job/status-bar';

/** The id of the row for jobs that nobody carries, which is also the filter that finds them. */
const NOBODY = 'none';

/** A vehicle or a contractor group, with its jobs of the day. */
export interface CarrierRow extends JobTally {
  id: string;
  name: string;
}

export const COUNTED = {
  total: (row) => row.total,
  deliveries: (row) => row.deliveries,
  collections: (row) => row.collections,
  remaining: ({ statuses }) => statuses.unassigned + statuses.assigned + statuses.under_way,
  completed: ({ statuses }) => statuses.completed,
  completed_partial: ({ statuses }) => statuses.completed_partial,
  failed: ({ statuses }) => statuses.failed,
  late: (row) => row.late,
} satisfies Record<string, (row: CarrierRow) => number>;

const FIGURES: Partial<Record<string, (row: CarrierRow) => number>> = {
  ...COUNTED,
  progress: (row) => (row.total > 0 ? countFinished(row) / row.total : -1),
};

const noJobs = {
  total: 0,
  deliveries: 0,
  collections: 0,
  late: 0,
  statuses: Object.fromEntries(STATUS_GROUPS.map((group) => [group, 0])) as Record<StatusGroup, number>,
};

/** Everyone with jobs, and the idle too, since they are who a dispatcher is looking for. */
export function toCarrierRows(
  tallies: JobTally[],
  all: { id: string; name: string }[],
  nobody: string,
): CarrierRow[] {
  const busy = tallies.map((tally) => ({ ...tally, id: tally.key ?? NOBODY, name: tally.name ?? nobody }));
  const busyIds = new Set(busy.map(({ id }) => id));
  return [
    ...busy,
    ...all.filter(({ id }) => !busyIds.has(id)).map((idle) => ({ ...noJobs, ...idle, key: idle.id })),
  ];
}

/** The jobs that nobody carries stay on top, whatever the sort. */
export function sortCarriers(rows: CarrierRow[], sort: string, language: string): CarrierRow[] {
  const { compare } = new Intl.Collator(language, { numeric: true });
  const figure = FIGURES[sort.replace(/^-/, '')];
  const direction = sort.startsWith('-') ? -1 : 1;
  return [...rows].sort(
    (first, second) =>
      Number(second.id === NOBODY) - Number(first.id === NOBODY) ||
      direction * (figure ? figure(first) - figure(second) : compare(first.name, second.name)) ||
      compare(first.name, second.name),
  );
}
