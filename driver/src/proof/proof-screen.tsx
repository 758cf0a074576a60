import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import { isOutcome } from '@kerbside/domain/jobs/job-status';
import { Alert, Box, color, Typography } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MainButton } from '../layout/main-button';
import { Screen } from '../layout/screen';
import { DAY, goBack, replaceRoute } from '../navigation/route';
import { useRecord } from '../outbox/use-record';
import { usePosition } from '../position/position-context';
import { MissingStopScreen, StopScreen } from '../stop/stop-screen';
import type { DraftKey, ProofDraft } from '../storage/phone-database';
import { CompleteFields } from './complete-fields';
import { finishDraft, missingFrom } from './finish-draft';
import { PhotoField } from './photo-field';
import { PresetNotes } from './preset-notes';
import { ProofTextField } from './proof-text-field';
import { ReasonField } from './reason-field';
import { useProofDraft } from './use-proof-draft';

interface ProofScreenProps {
  day: DriverDay;
  jobId: string;
  kind: DraftKey[1];
}

export function ProofScreen({ day, jobId, kind }: ProofScreenProps) {
  const { t } = useTranslation('driver');
  const current = day.stops.find(({ id }) => id === jobId);
  // The office may take the job away while the customer is signing. That proof is still worth having.
  const [opened] = useState(current);
  const [draft, edit] = useProofDraft(jobId, kind);
  const [hasTried, setHasTried] = useState(false);
  const [isAddingPhoto, setIsAddingPhoto] = useState(false);
  const [isConfirmed, setIsConfirmed] = useState(false);
  const { record, isSaving, hasFailed } = useRecord();
  const { here } = usePosition();

  if (!opened) return <MissingStopScreen />;
  const stop = current ?? opened;
  if (isOutcome(opened.status)) return <StopScreen stop={stop} />;
  if (!draft) return null;

  const missing = missingFrom(draft, kind);
  const isLeaving = isSaving || isConfirmed;
  const isWithdrawn = !isLeaving && (!current || isOutcome(current.status));

  async function confirm(finished: ProofDraft) {
    setHasTried(true);
    if (missing || !(await record(() => finishDraft(finished, kind, stop, here())))) return;
    setIsConfirmed(true);
    replaceRoute(DAY);
  }

  const actions = (
    <>
      {isWithdrawn && <Alert severity="warning">{t('proof.withdrawn')}</Alert>}
      {hasTried && missing && <Alert severity="error">{t(`proof.missing.${missing}`)}</Alert>}
      {hasFailed && <Alert severity="error">{t('outbox.cannotStore')}</Alert>}
      <MainButton
        color={kind === 'fail' ? 'error' : 'primary'}
        disabled={isLeaving || isAddingPhoto}
        onClick={() => confirm(draft)}
      >
        {t(kind === 'fail' ? 'proof.confirmFailure' : `${stop.type}.confirm`)}
      </MainButton>
    </>
  );

  return (
    <Screen title={t(`${stop.type}.${kind}`)} onBack={goBack} actions={actions}>
      <Box>
        <Typography variant="mono" component="p" sx={{ color: color.textSecondary }}>
          {stop.do_number}
        </Typography>
        <Typography sx={{ fontWeight: 500 }}>{stop.address}</Typography>
      </Box>
      {kind === 'complete' ? (
        <CompleteFields stop={stop} draft={draft} edit={edit} />
      ) : (
        <ReasonField
          reasons={day.failure_reasons[stop.type]}
          value={draft.reason}
          onChange={(reason) => edit(() => ({ reason }))}
        />
      )}
      <PhotoField
        photos={draft.photos}
        settings={day.photos}
        onChange={(change) => edit(({ photos }) => ({ photos: change(photos) }))}
        onBusy={setIsAddingPhoto}
      />
      <ProofTextField
        field="note"
        label={t('proof.note')}
        value={draft.note}
        onChange={(note) => edit(() => ({ note }))}
      />
      <PresetNotes
        presets={day.preset_notes?.[stop.type]}
        note={draft.note}
        onChange={(note) => edit(() => ({ note }))}
      />
    </Screen>
  );
}
