import { Box, hairline } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { Loaded, SettingsPage } from '../frame/settings-page';
import { useGetRegionsQuery, useGetTrafficSettingsQuery } from '../generated/endpoints';
import { InstallSection } from './install-section';
import { InstalledSection } from './installed-section';
import { TrafficForm } from './traffic-form';
import { TripSection } from './trip-section';

/** A region is added on the server's command line, which announces nothing. */
const LOOK_AGAIN = { pollingInterval: 5000, skipPollingIfUnfocused: true, refetchOnMountOrArgChange: true };

export function RegionPage() {
  const { t } = useTranslation('mf-settings');
  const installation = useGetRegionsQuery(undefined, LOOK_AGAIN);
  const traffic = useGetTrafficSettingsQuery();
  return (
    <SettingsPage title={t('region.title')}>
      <Loaded query={installation}>
        {(installed) => (
          <>
            <InstalledSection installed={installed} />
            <InstallSection />
            <TripSection regions={installed.regions} tilesUrl={installed.tiles_url} />
            <Box sx={{ borderTop: hairline }}>
              <Loaded query={traffic}>{({ periods }) => <TrafficForm periods={periods} />}</Loaded>
            </Box>
          </>
        )}
      </Loaded>
    </SettingsPage>
  );
}
