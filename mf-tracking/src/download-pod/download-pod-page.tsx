import { toApiError } from '@kerbside/api';
import { Box, Button, color, EmptyState, FailedState, LoadingState, Typography } from '@kerbside/ui';
import { Download, Link2Off } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { type PodDownload, useGetPodDownloadQuery } from '../generated/endpoints';
import { PageFrame } from '../tracking/page-frame';
import { Sender } from '../tracking/sender';

const thumbSized = { minHeight: 48, fontSize: '1rem' };

function Downloads({ pod }: { pod: PodDownload }) {
  const { t, i18n } = useTranslation('mf-tracking');
  const word = (instant: string, style?: Intl.DateTimeFormatOptions) =>
    new Date(instant).toLocaleString(i18n.language, { timeZone: pod.time_zone, dateStyle: 'long', ...style });
  return (
    <PageFrame
      sender={<Sender sender={pod.sender} />}
      summary={
        <div>
          <Typography variant="h1">{t(`proof.${pod.type}.title`)}</Typography>
          <Box sx={{ mt: 0.5 }}>{t(`download.number.${pod.type}`, { number: pod.do_number })}</Box>
          {pod.pod_at && (
            <Box sx={{ color: color.textSecondary }}>
              {word(pod.pod_at, { timeStyle: 'short', hourCycle: 'h23' })}
            </Box>
          )}
        </div>
      }
    >
      <Button href={pod.pdf_url} variant="contained" startIcon={<Download />} sx={thumbSized}>
        {t('download.pdf')}
      </Button>
      <Button href={pod.tiff_url} sx={thumbSized}>
        {t('download.tiff')}
      </Button>
      <Typography variant="body2" sx={{ color: color.textSecondary }}>
        {t('notes.expiry', { date: word(pod.expires_at) })}
      </Typography>
    </PageFrame>
  );
}

export function DownloadPodPage({ podKey }: { podKey: string }) {
  const { t } = useTranslation('mf-tracking');
  const { currentData, error, isFetching, refetch } = useGetPodDownloadQuery({ key: podKey });

  if (currentData) return <Downloads pod={currentData.data} />;
  if (!error || isFetching) return <LoadingState />;
  return toApiError(error).code === 'not_found' ? (
    <EmptyState
      heading="h1"
      icon={Link2Off}
      title={t('download.invalid')}
      description={t('invalid.description')}
    />
  ) : (
    <FailedState
      heading="h1"
      title={t('download.failed')}
      description={t('failed.description')}
      onRetry={refetch}
    />
  );
}
