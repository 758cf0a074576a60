import { toApiError } from '@kerbside/api';
import { errorMessage } from '@kerbside/platform';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useArrangeJobsMutation } from '../generated/endpoints';
import type { JobActions } from '../selection/use-job-actions';
import { applyMove, changedSides, type Draft, type Move, reconcile, type Side } from './arrangement';
import type { Round } from './use-round';

/** The unsaved arrangement of two rounds. */
export function useTransfer(date: string, rounds: Record<Side, Round>, actions: JobActions) {
  const { t } = useTranslation('mf-jobs');
  const [arrangeJobs, { isLoading: isSaving }] = useArrangeJobsMutation();
  const [draft, setDraft] = useState<Draft>();
  const [failure, setFailure] = useState<{ message: string; canForce: boolean }>();

  const jobs = new Map([...(rounds.a.jobs ?? []), ...(rounds.b.jobs ?? [])].map((job) => [job.id, job]));
  // The two rounds are fetched apart, so for a moment both can hold a job that has moved.
  const idsOf = (side: Side) =>
    (rounds[side].jobs ?? []).filter((job) => jobs.get(job.id) === job).map(({ id }) => id);
  const saved = { a: idsOf('a'), b: idsOf('b') };
  const shown = draft ? reconcile(draft, saved) : saved;
  const changed = changedSides(shown, saved);
  // A draft with nothing left to save must not outlive its vehicles, or hide a colleague's new order.
  if (draft && changed.length === 0) replaceDraft();

  function replaceDraft(next?: Draft) {
    setDraft(next);
    setFailure(undefined);
  }

  async function save(force: boolean) {
    const changes = changed.map((side) => ({
      vehicle_id: rounds[side].vehicleId,
      jobs: shown[side].map((id) => ({ id, seen_vehicle_id: jobs.get(id)?.vehicle_id ?? '' })),
    }));
    try {
      const { data } = await arrangeJobs({ body: { data: { date, rounds: changes, force } } }).unwrap();
      actions.show(data, () => t('transfer.saved'));
      replaceDraft();
    } catch (error) {
      const canForce = toApiError(error).errors.some(({ field }) => field === 'force');
      setFailure({ message: errorMessage(error), canForce });
    }
  }

  return {
    jobsOf: (side: Side) => shown[side].flatMap((id) => jobs.get(id) ?? []),
    isUnsaved: changed.length > 0,
    isSaving,
    failure,
    move: (move: Move) => replaceDraft({ base: saved, wanted: applyMove(shown, move) }),
    discard: () => replaceDraft(),
    save,
  };
}
