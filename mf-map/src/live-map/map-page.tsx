import { LeaveQuestion } from '@kerbside/platform';
import { Box } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { useAlertToasts } from '../alerts/use-alert-toasts';
import { DayMap } from './day-map';
import { MapFilters } from './map-filters';
import { MapHeader } from './map-header';
import { SelectionSummary } from './selection-summary';
import { SideList } from './side-list';
import { useMapScreen } from './use-map-screen';

export function MapPage() {
  const { t } = useTranslation('mf-map');
  const screen = useMapScreen();
  const { address, selection } = screen;
  useAlertToasts(() => address.change({ list: 'alerts', date: null }));

  return (
    <>
      <MapHeader {...screen} />
      <MapFilters {...screen} />
      <Box
        sx={{
          position: 'relative',
          display: 'flex',
          flexDirection: { xs: 'column-reverse', lg: 'row' },
          flex: 1,
          minHeight: 420,
        }}
      >
        <SideList {...screen} />
        <DayMap {...screen} />
        {!address.isSelecting && <SelectionSummary {...screen} />}
      </Box>
      <LeaveQuestion
        guard={selection.guard}
        title={t('select.leave.title')}
        description={t('select.leave.description', { count: selection.ids.size })}
        stayLabel={t('select.leave.stay')}
      />
    </>
  );
}
