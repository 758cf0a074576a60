import type { DriverDay, DriverStop } from '@kerbside/domain/driver/driver-day';
import { LinearProgress } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { OfficeChanges } from '../changes/office-changes';
import { numberStops } from '../day/arrange-day';
import { LineList } from '../layout/line-list';
import { MainButton } from '../layout/main-button';
import { Screen } from '../layout/screen';
import { goBack } from '../navigation/route';
import { countParcels, isLoaded, stopsToLoad } from './find-parcel';
import { ParcelScanner } from './parcel-scanner';

export function LoadScreen({ day }: { day: DriverDay }) {
  const { t } = useTranslation('driver');
  const numbers = numberStops(day);
  // What comes off last goes on first.
  const stops = stopsToLoad(day.stops).reverse();
  const { loaded, total } = countParcels(stops);
  const progress = t('load.progress', { loaded, count: total });

  const toLine = (stop: DriverStop) => ({
    key: stop.id,
    code: stop.do_number,
    text: t('load.stop', { number: numbers.get(stop.id), address: stop.address }),
    figure: t('day.progress', { number: countParcels([stop]).loaded, total: stop.parcels.count }),
  });

  return (
    <Screen
      title={t('load.title')}
      subtitle={progress}
      onBack={goBack}
      actions={
        <MainButton onClick={goBack}>
          {loaded < total ? t('load.leave', { count: total - loaded }) : t('load.done')}
        </MainButton>
      }
    >
      <LinearProgress aria-label={progress} variant="determinate" value={total && (100 * loaded) / total} />
      <ParcelScanner day={day} />
      <OfficeChanges />
      <LineList
        title={t('load.missing')}
        aside={t('load.order')}
        lines={stops.filter((stop) => !isLoaded(stop)).map(toLine)}
      />
      <LineList title={t('load.onVan')} lines={stops.filter(isLoaded).map(toLine)} />
    </Screen>
  );
}
