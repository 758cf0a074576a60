import { serviceLabelKey, WAITLIST_SERVICES } from '@kerbside/domain/connectors/connector';
import { links } from '@kerbside/platform';
import { Box, Button, StatusChip } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { Link } from 'react-router-dom';
import { Loaded, SettingsPage } from '../frame/settings-page';
import { SettingsSection } from '../frame/settings-section';
import { type Connection, useGetConnectorsQuery } from '../generated/endpoints';
import { ConnectionNotice } from './connection-notice';
import { ConnectionChip, isBooks, RECORD_LOOKS, ServiceIcon } from './looks';
import { ServiceTile } from './service-tile';
import { row, Tiles, TileTitle, tile } from './tile';
import { WaitlistTile } from './waitlist-tile';

function ConnectionTile({ connection }: { connection: Connection }) {
  const { t } = useTranslation('mf-settings');
  const { id, service, name, account, status, problem_count: count } = connection;
  const detail = [
    t(serviceLabelKey(service)),
    ...(isBooks(service) || account.endsWith(name) ? [] : [account]),
  ];
  return (
    <Box component="li" aria-label={name} sx={{ ...tile, ...row, gap: 1.5 }}>
      <TileTitle icon={<ServiceIcon service={service} />} title={name} detail={detail.join(' · ')} />
      <Box sx={row}>
        {count > 0 && <StatusChip {...RECORD_LOOKS.problem} label={t('connectors.problems', { count })} />}
        <ConnectionChip status={status} />
      </Box>
      <Box sx={row}>
        <Button component={Link} to={links.integrations(id)}>
          {t(isBooks(service) ? 'connectors.tabs.invoices' : 'connectors.tabs.orders')}
        </Button>
        <Button component={Link} to={`${links.integrations(id)}?tab=settings`}>
          {t('connectors.configure')}
        </Button>
      </Box>
      {status !== 'working' && <ConnectionNotice connection={connection} sx={{ width: '100%' }} />}
    </Box>
  );
}

export function IntegrationPage() {
  const { t } = useTranslation('mf-settings');
  const query = useGetConnectorsQuery();
  const section = (name: string) => ({
    isWide: true,
    title: t(`connectors.sections.${name}.title`),
    description: t(`connectors.sections.${name}.description`),
  });
  return (
    <SettingsPage title={t('connectors.menu')}>
      <Loaded query={query}>
        {({ services, connections, waitlist }) => (
          <>
            {connections.length > 0 && (
              <SettingsSection isWide title={t('connectors.sections.installed.title')}>
                <Tiles>
                  {connections.map((connection) => (
                    <ConnectionTile key={connection.id} connection={connection} />
                  ))}
                </Tiles>
              </SettingsSection>
            )}
            <SettingsSection {...section('available')}>
              <Tiles minWidth={260}>
                {services.map((offer) => (
                  <ServiceTile
                    key={offer.service}
                    offer={offer}
                    isInstalled={connections.some(({ service }) => service === offer.service)}
                  />
                ))}
              </Tiles>
            </SettingsSection>
            <SettingsSection {...section('upcoming')}>
              <Tiles minWidth={260}>
                {WAITLIST_SERVICES.map((service) => (
                  <WaitlistTile key={service} service={service} isJoined={waitlist.includes(service)} />
                ))}
              </Tiles>
            </SettingsSection>
          </>
        )}
      </Loaded>
    </SettingsPage>
  );
}
