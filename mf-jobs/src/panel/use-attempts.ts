import { skipToken } from '@kerbside/api';
import { type Job, type PartialJob, useListJobsQuery } from '../generated/endpoints';

const FIELDS = 'previous_attempt_id,attempt,date,status,reason,vehicle_id';
const MAX_NAMESAKES = 200;

/** Every attempt at a job, first to last. A standing order reuses its number, so the chain is followed by its links. */
export function useAttempts(job: Job): PartialJob[] {
  const mayHaveOthers =
    job.previous_attempt_id || job.milestones.some(({ event }) => event === 'reattempted');
  const { currentData } = useListJobsQuery(
    mayHaveOthers
      ? {
          doNumber: String(job.do_number),
          type: job.type,
          fields: FIELDS,
          sort: '-date',
          limit: MAX_NAMESAKES,
        }
      : skipToken,
  );
  const namesakes = currentData?.data ?? [];

  const before = ({ previous_attempt_id }: PartialJob): PartialJob[] => {
    const previous = namesakes.find(({ id }) => id === previous_attempt_id);
    return previous ? [...before(previous), previous] : [];
  };
  const after = ({ id }: PartialJob): PartialJob[] => {
    const next = namesakes.find(({ previous_attempt_id }) => previous_attempt_id === id);
    return next ? [next, ...after(next)] : [];
  };
  return [...before(job), job, ...after(job)];
}
