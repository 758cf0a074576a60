import { lazyPart, loadTranslations } from '@kerbside/platform';
import { Box, color, ErrorBoundary, Skeleton } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { TrackingMapProps } from './tracking-map';

function MapFailed() {
  const { t } = useTranslation('mf-tracking');
  return <Box sx={{ m: 'auto', p: 2, color: color.textSecondary }}>{t('map.failed')}</Box>;
}

const LoadedMap = lazyPart(
  async () => {
    const [{ TrackingMap }] = await Promise.all([
      import('./tracking-map'),
      loadTranslations({ map: () => import('@kerbside/map/locales/en.json') }),
    ]);
    return TrackingMap;
  },
  <Skeleton variant="rectangular" width="100%" height="100%" />,
);

/** The map weighs as much as the rest of the page, which neither waits for it nor fails with it. */
export function LazyMap(props: TrackingMapProps) {
  return (
    <ErrorBoundary fallback={<MapFailed />}>
      <LoadedMap {...props} />
    </ErrorBoundary>
  );
}
