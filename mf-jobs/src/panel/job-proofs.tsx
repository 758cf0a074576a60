import { isOutcome } from '@kerbside/domain/jobs/job-status';
import { errorMessage } from '@kerbside/platform';
import { Alert, Button, LoadingState, Stack } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { type Job, useListJobProofsQuery } from '../generated/endpoints';
import { PanelSection } from './panel-section';
import { ProofCard } from './proof-card';

/** What drivers recorded at the door, newest first. */
export function JobProofs({ job }: { job: Job }) {
  const { t } = useTranslation('mf-jobs');
  const mayHaveProof = job.milestones.some(
    ({ event, status }) => event === 'proof_flagged' || isOutcome(status),
  );
  const { currentData, error, refetch } = useListJobProofsQuery({ id: job.id }, { skip: !mayHaveProof });
  const proofs = currentData?.data;
  if (!mayHaveProof || proofs?.length === 0) return null;

  return (
    <PanelSection title={t(`proof.title.${job.type}`)}>
      <Stack spacing={3}>
        {proofs?.toReversed().map((proof) => (
          <ProofCard key={proof.id} proof={proof} job={job} />
        ))}
      </Stack>
      {!proofs && !error && <LoadingState rows={3} />}
      {!proofs && error && (
        <Alert severity="error" action={<Button onClick={refetch}>{t('ui:failed.retry')}</Button>}>
          {errorMessage(error)}
        </Alert>
      )}
    </PanelSection>
  );
}
