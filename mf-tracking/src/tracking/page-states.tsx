import { Box, EmptyState, FailedState, radius, Skeleton } from '@kerbside/ui';
import { Link2Off } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { PageFrame } from './page-frame';

export function LoadingPage() {
  const { t } = useTranslation('mf-tracking');
  return (
    <PageFrame
      sender={<Skeleton width={180} height={32} />}
      summary={
        <Box role="status" aria-label={t('loading')} aria-busy>
          <Skeleton width={120} height={32} />
          <Skeleton height={36} />
          <Skeleton width="60%" height={36} />
        </Box>
      }
      map={<Skeleton variant="rectangular" width="100%" height="100%" />}
    >
      <Skeleton variant="rectangular" height={200} sx={{ borderRadius: radius.dialog }} />
    </PageFrame>
  );
}

export function InvalidLink() {
  const { t } = useTranslation('mf-tracking');
  return (
    <EmptyState
      heading="h1"
      icon={Link2Off}
      title={t('invalid.title')}
      description={t('invalid.description')}
    />
  );
}

export function TrackingFailed({ onRetry }: { onRetry(): void }) {
  const { t } = useTranslation('mf-tracking');
  return (
    <FailedState
      heading="h1"
      title={t('failed.title')}
      description={t('failed.description')}
      onRetry={onRetry}
    />
  );
}
