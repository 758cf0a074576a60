import { errorMessage } from '@kerbside/platform';
import {
  Alert,
  Box,
  Button,
  Checkbox,
  color,
  Dialog,
  EmptyState,
  FailedState,
  LoadingState,
  Typography,
} from '@kerbside/ui';
import { Truck } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useFitInJobMutation, useSuggestFitInQuery } from '../generated/endpoints';
import { jobIdsOf } from '../replan/proposed-round';
import { useUndoToast } from '../replan/use-undo-toast';
import { SuggestionCard } from './suggestion-card';

/** Suggests the best vans and places for one job, and puts it in the one that is chosen. */
export function FitInDialog({ jobId: id, onClose }: { jobId: string; onClose(): void }) {
  const { t } = useTranslation('mf-routing');
  const announce = useUndoToast();
  const query = useSuggestFitInQuery({ id }, { refetchOnMountOrArgChange: true });
  const [fitIn, fitting] = useFitInJobMutation();
  const [chosenId, setChosenId] = useState<string>();
  const [release, setRelease] = useState(true);
  // An earlier answer is for where the vans were then.
  const job = query.isFetching || query.isError ? undefined : query.data?.data;
  const chosen = job?.suggestions.find(({ vehicle_id }) => vehicle_id === chosenId) ?? job?.suggestions[0];

  async function apply() {
    if (!job || !chosen) return;
    const data = {
      vehicle_id: chosen.vehicle_id,
      job_ids: jobIdsOf(chosen),
      seen_vehicle_id: job.vehicle_id,
      release,
    };
    const { data: done } = await fitIn({ id, body: { data } });
    if (!done) return void query.refetch();
    announce(t('fitIn.done', { number: job.do_number, name: chosen.vehicle_name }), done.data.action_id);
    onClose();
  }

  function content() {
    if (query.isError && !query.isFetching)
      return (
        <FailedState
          heading="h3"
          title={t('fitIn.failed')}
          description={errorMessage(query.error)}
          onRetry={query.refetch}
        />
      );
    if (!job) return <LoadingState rows={4} />;
    if (!chosen)
      return (
        <EmptyState
          heading="h3"
          icon={Truck}
          title={t('fitIn.none.title')}
          description={t('fitIn.none.description')}
        />
      );
    return (
      <>
        <Typography sx={{ color: color.textSecondary }}>{job.address}</Typography>
        <Box role="radiogroup" aria-label={t('fitIn.suggestions')} sx={{ display: 'grid', gap: 1 }}>
          {job.suggestions.map((round, index) => (
            <SuggestionCard
              key={round.vehicle_id}
              round={round}
              isBest={index === 0}
              needsLoading={job.needs_loading && job.vehicle_id !== round.vehicle_id}
              isChosen={round === chosen}
              onChoose={() => setChosenId(round.vehicle_id)}
            />
          ))}
        </Box>
        {!job.is_released && (
          <Box component="label" sx={{ display: 'flex', alignItems: 'center', gap: 1 }}>
            <Checkbox checked={release} onChange={({ target }) => setRelease(target.checked)} />
            {t('fitIn.release')}
          </Box>
        )}
        {job.is_estimate && <Alert severity="info">{t('replan.estimate')}</Alert>}
      </>
    );
  }

  return (
    <Dialog
      title={query.data ? t('fitIn.titleOf', { number: query.data.data.do_number }) : t('fitIn.title')}
      onClose={onClose}
      actions={
        <>
          <Button onClick={onClose}>{t('ui:cancel')}</Button>
          {chosen && (
            <Button variant="contained" loading={fitting.isLoading} onClick={apply}>
              {t('fitIn.apply', { name: chosen.vehicle_name })}
            </Button>
          )}
        </>
      }
    >
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 1.5 }}>
        {fitting.error && <Alert severity="error">{errorMessage(fitting.error)}</Alert>}
        {content()}
      </Box>
    </Dialog>
  );
}
