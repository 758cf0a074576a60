import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import { loadTranslations } from '@kerbside/platform/i18n';
import { Box, CircularProgress, FailedState } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { arrangeDay, numberStops } from '../day/arrange-day';
import { VisitRow } from '../day/visit-list';
import { Screen } from '../layout/screen';
import { useLaterPart } from '../layout/use-later-part';
import { goBack } from '../navigation/route';

/** The map weighs as much as the rest of the app. */
async function fetchMap() {
  const [module] = await Promise.all([
    import('./day-map'),
    loadTranslations({ map: () => import('@kerbside/map/locales/en.json') }),
  ]);
  return module;
}

export function MapScreen({ day }: { day: DriverDay }) {
  const { t } = useTranslation('driver');
  const [loaded, retry] = useLaterPart(fetchMap);
  const [chosenKey, setChosenKey] = useState<string>();
  const { next, later, putOff, done } = arrangeDay(day);
  const chosen = [...later, ...putOff, ...done].find(({ key }) => key === chosenKey) ?? next;

  const row = chosen && (
    <Box sx={{ m: -1.5 }}>
      <VisitRow visit={chosen} number={numberStops(day).get(chosen.key)} />
    </Box>
  );
  return (
    <Screen title={t('map.title')} onBack={goBack} actions={row}>
      <Box sx={{ position: 'absolute', inset: 0, display: 'flex' }}>
        {!loaded && <CircularProgress aria-label={t('ui:loading')} sx={{ m: 'auto' }} />}
        {loaded === 'failed' && <FailedState description={t('map.failed')} onRetry={retry} />}
        {typeof loaded === 'object' && (
          <loaded.DayMap day={day} chosenKey={chosen?.key} onChoose={setChosenKey} />
        )}
      </Box>
    </Screen>
  );
}
