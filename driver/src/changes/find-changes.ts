import type { DriverDay, DriverStop } from '@kerbside/domain/driver/driver-day';
import { isOutcome } from '@kerbside/domain/jobs/job-status';
import type { OfficeChange } from '../storage/phone-database';

const WATCHED = [
  'address',
  'deliver_to_collect_from',
  'last_name',
  'company_name',
  'phone_number',
  'time_window',
  'instructions',
  'payment_amount',
  'pick_up_address',
  'pick_up_from',
  'pick_up_time',
  'items',
] as const;
/** A new order is told once, and not for each stop that it moves. */
const UNWATCHED_DETAILS = ['job_sequence', 'run_number'];

const differ = (one: unknown, other: unknown) => JSON.stringify(one) !== JSON.stringify(other);

function changedFields(was: DriverStop, now: DriverStop): string[] {
  const details = Object.keys({ ...was.details, ...now.details }).filter(
    (name) => !UNWATCHED_DETAILS.includes(name) && was.details?.[name] !== now.details?.[name],
  );
  return [...WATCHED.filter((name) => differ(was[name], now[name])), ...details];
}

function changeOfStop(was: DriverStop | undefined, now: DriverStop, isOwnDoing: boolean) {
  const [wasDone, isDone] = [was && isOutcome(was.status), isOutcome(now.status)];
  if (!was) return isDone ? null : ({ kind: 'added', fields: [] } as const);
  if (wasDone !== isDone)
    return isOwnDoing ? null : ({ kind: isDone ? 'closed' : 'reopened', fields: [] } as const);
  const fields = isDone ? [] : changedFields(was, now);
  return fields.length > 0 ? ({ kind: 'changed', fields } as const) : null;
}

function isReordered(before: DriverStop[], after: DriverStop[]): boolean {
  const openIn = (stops: DriverStop[]) => stops.flatMap(({ id, status }) => (isOutcome(status) ? [] : id));
  const [was, now] = [openIn(before), openIn(after)];
  return differ(
    was.filter((id) => now.includes(id)),
    now.filter((id) => was.includes(id)),
  );
}

/** What the office did between two snapshots of one day. `ownJobIds` are those that the driver acted on meanwhile. */
export function findChanges(before: DriverDay, after: DriverDay, ownJobIds: Set<unknown>): OfficeChange[] {
  const handOvers = after.hand_overs
    .filter(({ id }) => !before.hand_overs.some((known) => known.id === id))
    .map(({ id, other_vehicle: { name } }): OfficeChange => ({ id, kind: 'hand_over', name, fields: [] }));
  // The first stops of the day are no change to anything.
  if (before.stops.length === 0) return handOvers;

  const earlier = new Map(before.stops.map((stop) => [stop.id, stop]));
  const present = after.stops.flatMap((stop): OfficeChange[] => {
    const change = changeOfStop(earlier.get(stop.id), stop, ownJobIds.has(stop.id));
    return change
      ? [{ id: stop.id, name: stop.do_number, kind: change.kind, fields: [...change.fields] }]
      : [];
  });
  const removed = before.stops
    .filter(({ id, status }) => !isOutcome(status) && !after.stops.some((stop) => stop.id === id))
    .map(({ id, do_number: name }): OfficeChange => ({ id, kind: 'removed', name, fields: [] }));
  const reordered: OfficeChange = { id: 'order', kind: 'reordered', name: '', fields: [] };
  return [
    ...handOvers,
    ...removed,
    ...present,
    ...(isReordered(before.stops, after.stops) ? [reordered] : []),
  ];
}

/** A further edit adds to what the driver has yet to see. Anything else replaces it. */
export function mergeChange(unseen: OfficeChange | undefined, change: OfficeChange): OfficeChange {
  if (!unseen || change.kind !== 'changed') return change;
  return { ...unseen, fields: [...new Set([...unseen.fields, ...change.fields])] };
}
