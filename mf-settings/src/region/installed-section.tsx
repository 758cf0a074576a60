import { useDateFormats } from '@kerbside/platform';
import {
  Alert,
  Box,
  color,
  DetailList,
  hairline,
  radius,
  readersLocale,
  StatusChip,
  Typography,
} from '@kerbside/ui';
import { Check, Minus } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { SettingsSection } from '../frame/settings-section';
import type { GetRegionsApiResponse, Region } from '../generated/endpoints';

function RegionCard({ region }: { region: Region }) {
  const { t, i18n } = useTranslation('mf-settings');
  const formats = useDateFormats();
  const number = new Intl.NumberFormat(readersLocale(i18n.language));
  const parts = { addresses: region.streets > 0, roads: region.has_roads, basemap: region.has_tiles };
  return (
    <Box
      component="li"
      sx={{ display: 'grid', gap: 1.5, p: 2, border: hairline, borderRadius: radius.control }}
    >
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
        <Typography component="h3" sx={{ mr: 'auto', fontWeight: 600, overflowWrap: 'anywhere' }}>
          {region.name}
        </Typography>
        <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
          {Object.entries(parts).map(([part, isThere]) => (
            <StatusChip
              key={part}
              tone={isThere ? 'completed' : 'unassigned'}
              icon={isThere ? Check : Minus}
              label={t(`region.installed.${isThere ? 'has' : 'lacks'}.${part}`)}
            />
          ))}
        </Box>
      </Box>
      <DetailList
        details={[
          { label: t('region.installed.houses'), value: number.format(region.addresses) },
          { label: t('region.installed.streets'), value: number.format(region.streets) },
          {
            label: t('region.installed.dataDate'),
            value: region.data_date && formats.date(region.data_date),
          },
          { label: t('region.installed.added'), value: formats.dateTime(region.added_at) },
          {
            label: t('region.installed.size'),
            value: t('region.installed.megabytes', {
              size: number.format(Math.ceil(region.size_bytes / 1e6)),
            }),
          },
        ]}
      />
    </Box>
  );
}

export function InstalledSection({ installed }: { installed: GetRegionsApiResponse['data'] }) {
  const { t } = useTranslation('mf-settings');
  const { regions, has_road_engine, has_osrm, world_basemap_host: host } = installed;
  const fallbacks = [
    t(has_osrm ? 'region.installed.osrm' : 'region.installed.estimates'),
    host ? t('region.installed.worldMap', { host }) : t('region.installed.outlines'),
  ].join(' ');
  return (
    <SettingsSection title={t('region.installed.title')} description={t('region.installed.description')}>
      {!has_road_engine && <Alert severity="warning">{t('region.installed.noEngine')}</Alert>}
      {regions.length === 0 ? (
        <Alert severity="info">
          <strong>{t('region.installed.none')}</strong> {fallbacks}
        </Alert>
      ) : (
        <>
          <Box component="ul" sx={{ display: 'grid', gap: 1.5, m: 0, p: 0, listStyle: 'none' }}>
            {regions.map((region) => (
              <RegionCard key={region.name} region={region} />
            ))}
          </Box>
          <Typography variant="body2" sx={{ color: color.textSecondary }}>
            {fallbacks}
          </Typography>
        </>
      )}
    </SettingsSection>
  );
}
