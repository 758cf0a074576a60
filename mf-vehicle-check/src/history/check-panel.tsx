import { CHECK_LIMITS } from '@kerbside/domain/vehicle-checks/checklist';
import { errorMessage, useDateFormats } from '@kerbside/platform';
import { useDeliverFile } from '@kerbside/platform/deliver-file';
import {
  Alert,
  Box,
  Button,
  DetailList,
  FailedState,
  InputBase,
  LoadingState,
  SidePanel,
  useToast,
} from '@kerbside/ui';
import { ResultChip } from '@kerbside/ui/result-chip';
import { CheckCheck, FileDown } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  useExportVehicleChecksMutation,
  useGetVehicleCheckQuery,
  type VehicleCheckDetail,
} from '../generated/endpoints';
import { AnswerList } from './answer-list';
import { ReviewChip } from './use-check-columns';
import { useReview } from './use-review';

/** A phone sends its photos after its answers. */
const PHOTO_POLL_MS = 3000;
/** Sooner than this is no sign of a phone without signal. */
const LATE_ARRIVAL_MS = 120_000;

function Facts({ check }: { check: VehicleCheckDetail }) {
  const { t } = useTranslation('mf-vehicle-check');
  const dates = useDateFormats();
  const { submitted_at, received_at, reviewed_at } = check;
  const cameLate = Date.parse(received_at) - Date.parse(submitted_at) > LATE_ARRIVAL_MS;
  const values = {
    checklist: check.checklist_name,
    submitted_at: `${dates.dateTime(submitted_at)} · ${t(`domain:checks.stages.${check.stage}`)}`,
    received: cameLate && dates.dateTime(received_at),
    completed: `${check.completed_count}/${check.item_count}`,
    review: check.review_status && <ReviewChip check={check} />,
    reviewer: reviewed_at && `${check.reviewer_name}\n${check.reviewer_email}`,
    reviewed: reviewed_at && dates.dateTime(reviewed_at),
    reviewNote: check.review_note,
  };
  return (
    <DetailList
      details={Object.entries(values).map(([name, value]) => ({
        label: t(`history.columns.${name}`),
        value,
      }))}
    />
  );
}

function ReviewForm({ id }: { id: string }) {
  const { t } = useTranslation('mf-vehicle-check');
  const { review, isReviewing } = useReview();
  const [note, setNote] = useState('');
  return (
    <Box sx={{ display: 'flex', alignItems: 'start', gap: 1 }}>
      <InputBase
        multiline
        value={note}
        placeholder={t('review.noteExample')}
        inputProps={{ 'aria-label': t('history.columns.reviewNote'), maxLength: CHECK_LIMITS.textLength }}
        onChange={({ target }) => setNote(target.value)}
        sx={{ flex: 1 }}
      />
      <Button
        variant="contained"
        startIcon={<CheckCheck />}
        loading={isReviewing}
        onClick={() => review({ ids: [id], note })}
      >
        {t('review.action')}
      </Button>
    </Box>
  );
}

function PdfButton({ id }: { id: string }) {
  const { t } = useTranslation('mf-vehicle-check');
  const toast = useToast();
  const deliver = useDeliverFile();
  const [start, { isLoading }] = useExportVehicleChecksMutation();
  async function download() {
    const { data, error } = await start({ body: { data: { ids: [id], format: 'pdf' } } });
    if (data) deliver(data.data);
    else toast({ severity: 'error', message: errorMessage(error) });
  }
  return (
    <Button startIcon={<FileDown />} loading={isLoading} onClick={download}>
      {t('check.pdf')}
    </Button>
  );
}

interface CheckPanelProps {
  id: string;
  canReview: boolean;
  onClose(): void;
}

export function CheckPanel({ id, canReview, onClose }: CheckPanelProps) {
  const { t } = useTranslation('mf-vehicle-check');
  const [isWaiting, setWaiting] = useState(false);
  const { currentData, error, refetch } = useGetVehicleCheckQuery(
    { id },
    { pollingInterval: isWaiting ? PHOTO_POLL_MS : 0, skipPollingIfUnfocused: true },
  );
  const check = currentData?.data;
  const lacksPhotos = Boolean(check?.answers.some(({ photos }) => photos.some(({ url }) => !url)));
  if (lacksPhotos !== isWaiting) setWaiting(lacksPhotos);

  return (
    <SidePanel
      title={check?.vehicle_name ?? t('title')}
      badge={check && <ResultChip result={check.result} />}
      actions={check && <PdfButton id={id} />}
      onClose={onClose}
    >
      {!check &&
        (error ? <FailedState description={errorMessage(error)} onRetry={refetch} /> : <LoadingState />)}
      {check && (
        <Box key={id} sx={{ display: 'grid', gridTemplateColumns: '100%', gap: 2 }}>
          {!check.is_complete && <Alert severity="warning">{t('domain:checks.incomplete')}</Alert>}
          {check.is_flagging && (
            <Alert severity="warning">
              {t(check.review_status ? 'check.flagsUntilReview' : 'check.flagsUntilPass')}
            </Alert>
          )}
          <Facts check={check} />
          {canReview && (check.review_status === 'pending_review' || check.is_flagging) && (
            <ReviewForm id={id} />
          )}
          <AnswerList answers={check.answers} />
        </Box>
      )}
    </SidePanel>
  );
}
