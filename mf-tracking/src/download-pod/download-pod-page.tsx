import { Box, Button, color, Typography } from '@kerbside/ui';
import { Download } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { type PodDownload, useGetPodDownloadQuery } from '../generated/endpoints';
import { thumbSized } from '../page/form-parts';
import { PageFrame } from '../page/page-frame';
import { PendingPage } from '../page/page-states';
import { Sender } from '../page/sender';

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
  const query = useGetPodDownloadQuery({ key: podKey });
  return query.currentData ? (
    <Downloads pod={query.currentData.data} />
  ) : (
    <PendingPage page="download" query={query} />
  );
}
