import { toApiError } from '@kerbside/api';
import { Box, Button, EmptyState, FailedState, radius, Skeleton } from '@kerbside/ui';
import { Link2Off, RotateCw } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { PageFrame } from './page-frame';

export function LoadingPage({ withMap }: { withMap?: boolean }) {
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
      map={withMap && <Skeleton variant="rectangular" width="100%" height="100%" />}
    >
      <Skeleton variant="rectangular" height={200} sx={{ borderRadius: radius.dialog }} />
    </PageFrame>
  );
}

/** Where the catalogue keeps a page's `invalid` and `failed` texts. */
type Page = 'tracking' | 'download' | 'lookUp' | 'signing' | 'return';

export const isInvalidLink = (error: unknown) => toApiError(error).code === 'not_found';

export function InvalidLink({ page }: { page: Page }) {
  const { t } = useTranslation('mf-tracking');
  return (
    <EmptyState
      heading="h1"
      icon={Link2Off}
      title={t(`${page}.invalid`)}
      description={t([`${page}.invalidWhy`, 'tracking.invalidWhy'])}
    />
  );
}

export function PageFailed({ page, onRetry }: { page: Page; onRetry(): void }) {
  const { t } = useTranslation('mf-tracking');
  return (
    <FailedState
      heading="h1"
      title={t([`${page}.failed`, 'failed.title'])}
      description={t('failed.description')}
      onRetry={onRetry}
      actions={
        <Button startIcon={<RotateCw />} onClick={() => onRetry()}>
          {t('failed.retry')}
        </Button>
      }
    />
  );
}

interface PendingPageProps {
  page: Page;
  query: { error?: unknown; isFetching: boolean; refetch(): unknown };
}

/** Stands in for a page that has nothing to show. It blames the link only when the server does. */
export function PendingPage({ page, query: { error, isFetching, refetch } }: PendingPageProps) {
  if (isInvalidLink(error)) return <InvalidLink page={page} />;
  if (error && !isFetching) return <PageFailed page={page} onRetry={refetch} />;
  return <LoadingPage withMap={page === 'tracking'} />;
}
