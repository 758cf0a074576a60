import { ALL_JOB_FIELDS, jobFieldLabelKey } from '@kerbside/domain/jobs/job-fields';
import { useDateFormats } from '@kerbside/platform';
import { Alert, Box, color, DetailList, hairline, JobStatusChip, radius, Stack, styled } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { Job, Proof, ProofFile } from '../generated/endpoints';
import { useFieldText } from '../job/use-field-text';
import { ProofItems } from './proof-items';

const Frame = styled('div')(({ theme }) => ({
  ...theme.typography.caption,
  display: 'grid',
  placeItems: 'center',
  height: 112,
  border: hairline,
  borderRadius: radius.control,
  textAlign: 'center',
  color: color.textSecondary,
  backgroundColor: color.canvas,
  '& a': { width: '100%', height: 110, borderRadius: 'inherit' },
  '& img': { display: 'block', width: '100%', height: '100%', objectFit: 'cover', borderRadius: 'inherit' },
  '&[data-signature]': { gridColumn: 'span 2' },
  '&[data-signature] img': { objectFit: 'contain', backgroundColor: color.paper },
}));

function Picture({ file, label, isSignature }: { file: ProofFile; label: string; isSignature?: true }) {
  const { t } = useTranslation('mf-jobs');
  return (
    <Frame data-signature={isSignature}>
      {file.url ? (
        <a href={file.url} target="_blank" rel="noreferrer">
          <img src={file.url} alt={label} />
        </a>
      ) : (
        t('proof.notYetSent', { label })
      )}
    </Frame>
  );
}

export function ProofCard({ proof, job }: { proof: Proof; job: Job }) {
  const { t } = useTranslation('mf-jobs');
  const dates = useDateFormats();
  const fieldText = useFieldText();
  const { payment, warnings } = proof;

  const distance = (meters: number) =>
    meters < 1000
      ? t('proof.meters', { meters })
      : t('proof.kilometers', { kilometers: Math.round(meters / 100) / 10 });

  function place(): string {
    const { lat, lng, distance_meters, accuracy_meters: accuracy } = proof;
    if (lat === null || lng === null) return t('proof.noPlace');
    const coordinates = `${lat.toFixed(5)}, ${lng.toFixed(5)}`;
    const lines = [
      distance_meters !== null && distance(distance_meters),
      accuracy === null ? coordinates : t('proof.within', { coordinates, accuracy }),
      proof.is_last_known_place && t('proof.lastKnown'),
    ];
    return lines.filter(Boolean).join('\n');
  }

  const reading = (
    name: 'temperature' | 'hold_time' | 'goods_service_rating' | 'driver_rating',
    key: string,
  ) => ({
    label: t(jobFieldLabelKey(name)),
    value: proof[name] !== null && t(key, { count: proof[name] }),
  });

  return (
    <Stack spacing={1.5}>
      {proof.flag && <Alert severity="warning">{t(`domain:proofFlags.${proof.flag}`)}</Alert>}
      {warnings.length > 0 && (
        <Alert severity="warning">
          {warnings.map((warning) => t(`domain:proofWarnings.${warning}`)).join(' · ')}
        </Alert>
      )}
      <DetailList
        details={[
          {
            label: t('proof.outcome'),
            value: <JobStatusChip status={proof.outcome} type={job.type} assigned />,
          },
          { label: t(jobFieldLabelKey('reason')), value: proof.reason },
          { label: t(jobFieldLabelKey('received_by_sent_by', job.type)), value: proof.received_by },
          { label: t('proof.time'), value: dates.dateTime(proof.happened_at) },
          { label: t('proof.place'), value: place() },
          { label: t('proof.recordedBy'), value: proof.recorded_by },
          {
            label: t('proof.payment'),
            value:
              payment &&
              `${fieldText(ALL_JOB_FIELDS.payment_collected, payment.amount)} · ${t(`domain:cash.methods.${payment.method}`)}`,
          },
          {
            label: t(jobFieldLabelKey('handover_pin')),
            value: proof.is_pin_confirmed && t('proof.pinConfirmed'),
          },
          {
            label: t('domain:fields.items'),
            value: proof.items.length > 0 && <ProofItems items={proof.items} />,
          },
          { label: t(jobFieldLabelKey('serial_number')), value: proof.serial_number },
          reading('temperature', 'proof.celsius'),
          reading('hold_time', 'minutes'),
          reading('goods_service_rating', 'proof.rating'),
          reading('driver_rating', 'proof.rating'),
          { label: t(jobFieldLabelKey('customer_feedback')), value: proof.customer_feedback },
          { label: t(jobFieldLabelKey('note')), value: proof.note },
        ]}
      />
      {(proof.signature || proof.photos.length > 0) && (
        <Box sx={{ display: 'grid', gridTemplateColumns: 'repeat(3, minmax(0, 1fr))', gap: 1 }}>
          {proof.signature && <Picture file={proof.signature} label={t('proof.signature')} isSignature />}
          {proof.photos.map((photo, index) => (
            <Picture key={photo.id} file={photo} label={t('proof.photo', { number: index + 1 })} />
          ))}
        </Box>
      )}
    </Stack>
  );
}
