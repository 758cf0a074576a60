import type { PlanJob, PlanRoute } from '@kerbside/domain/routing/plan';
import { type Arrangement, arrangementOf, type Plans, plannedIds, signatureOf } from './arrangement';
import { type History, record, startHistory } from './history';

/** The plans as they were last read or saved, and the edits made since. */
interface Draft {
  base: Plans;
  history: History<Arrangement>;
  /** Goes up when the times and travel of before no longer hold. */
  epoch: number;
}

export function startDraft(base: Plans, epoch = 0): Draft {
  return { base, history: startHistory(arrangementOf(base)), epoch };
}

const setupOf = ({ name, vehicle_name, locked, stops, times, sent, is_edited, ...setup }: PlanRoute) => setup;
const factsOf = ({ vehicle_id, job_sequence, do_number, recipient, ...facts }: PlanJob) => canonical(facts);

/** Stored JSON does not keep the order of its keys. */
function canonical(value: unknown): string {
  return JSON.stringify(value, (_key, part) =>
    part && typeof part === 'object' && !Array.isArray(part)
      ? Object.fromEntries(Object.entries(part).sort())
      : part,
  );
}

function keepsTimes(before: Plans, after: Plans): boolean {
  const rulesOf = (plans: Plans) =>
    canonical(
      plans.map(({ settings: { service_minutes, avoid_tolls, keep_zones }, routes }) => [
        service_minutes,
        avoid_tolls,
        keep_zones,
        routes.map(setupOf),
      ]),
    );
  const now = new Map(after.flatMap(({ jobs }) => jobs.map((job) => [job.id, factsOf(job)])));
  return (
    rulesOf(before) === rulesOf(after) &&
    before.every(({ jobs }) => jobs.every((job) => now.get(job.id) === factsOf(job)))
  );
}

/**
 * Shows a newer version, whether it comes from a save, the optimiser or a colleague. While vehicles and jobs are as
 * they were, it is one more step, so Undo can bring back what was there.
 */
export function adopt({ base: old, history, epoch }: Draft, base: Plans): Draft {
  if (plannedIds(history.present.routes).size === 0 || !keepsTimes(old, base))
    return startDraft(base, epoch + 1);
  const saved = arrangementOf(base);
  const known = new Set(base.flatMap(({ jobs }) => jobs.map(({ id }) => id)));
  const rebase = ({ routes, deletedIds, addedJobs }: Arrangement): Arrangement => ({
    routes: routes.map(({ locked, stops, times, ...route }, index) => ({
      ...route,
      ...saved.routes[index],
      locked,
      stops,
      times,
    })),
    deletedIds,
    addedJobs: addedJobs.filter(({ id }) => !known.has(id)),
  });
  const kept = {
    past: history.past.map(rebase),
    present: rebase(history.present),
    future: history.future.map(rebase),
  };
  const isSame = signatureOf(kept.present) === signatureOf(saved);
  return { base, epoch, history: isSame ? kept : record(kept, saved) };
}
