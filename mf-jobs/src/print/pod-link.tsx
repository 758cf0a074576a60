import { Box, CopyButton, color, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { useGetPodLinkQuery } from '../generated/endpoints';

/** Shows only for a finished job, to a user from whom nothing is hidden. */
export function PodLink({ jobId }: { jobId: string }) {
  const { t } = useTranslation('mf-jobs');
  const url = useGetPodLinkQuery({ id: jobId }).currentData?.data.url;
  if (!url) return null;
  return (
    <Box sx={{ display: 'grid', justifyItems: 'start', gap: 0.5 }}>
      <CopyButton text={url} label={t('print.copyLink')} />
      <Typography variant="caption" component="p" sx={{ color: color.textSecondary }}>
        {t('print.linkHint')}
      </Typography>
    </Box>
  );
}
