import { loadTranslations } from '@kerbside/platform';
import { Box, color, Skeleton } from '@kerbside/ui';
import { type ComponentType, lazy, Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import type { TrackingMapProps } from './tracking-map';

function MapFailed() {
  const { t } = useTranslation('mf-tracking');
  return <Box sx={{ m: 'auto', p: 2, color: color.textSecondary }}>{t('map.failed')}</Box>;
}

const LoadedMap = lazy<ComponentType<TrackingMapProps>>(() =>
  Promise.all([
    import('./tracking-map'),
    loadTranslations({ map: () => import('@kerbside/map/locales/en.json') }),
  ]).then(
    ([{ TrackingMap }]) => ({ default: TrackingMap }),
    () => ({ default: MapFailed }),
  ),
);

/** The map weighs as much as the rest of the page, which neither waits for it nor fails with it. */
export function LazyMap(props: TrackingMapProps) {
  return (
    <Suspense fallback={<Skeleton variant="rectangular" width="100%" height="100%" />}>
      <LoadedMap {...props} />
    </Suspense>
  );
}
