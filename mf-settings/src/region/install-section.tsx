import { Box, CopyButton, color, fontFamily, Link, radius } from '@kerbside/ui';
import { Trans, useTranslation } from 'react-i18next';
import { SettingsSection } from '../frame/settings-section';

const COMMAND = 'npx kerbside region add FILE.osm.pbf --tiles FILE.pmtiles';

const outside = (href: string) => <Link href={href} target="_blank" rel="noreferrer" />;
const LINKS = {
  geofabrik: outside('https://download.geofabrik.de/'),
  tilemaker: outside('https://tilemaker.org/'),
};

export function InstallSection() {
  const { t } = useTranslation('mf-settings');
  return (
    <SettingsSection title={t('region.install.title')} description={t('region.install.description')}>
      <Box component="ol" sx={{ display: 'grid', gap: 1, m: 0, pl: 2.5, typography: 'body2' }}>
        <li>
          <Trans t={t} i18nKey="region.install.download" components={LINKS} />
        </li>
        <li>
          <Trans t={t} i18nKey="region.install.tiles" components={LINKS} />
        </li>
        <li>
          {t('region.install.run')}
          <Box
            sx={{
              display: 'flex',
              alignItems: 'center',
              mt: 1,
              py: 0.5,
              pl: 1.5,
              pr: 0.5,
              borderRadius: radius.control,
              bgcolor: color.hover,
            }}
          >
            <Box component="code" sx={{ flex: 1, fontFamily: fontFamily.mono, overflowWrap: 'anywhere' }}>
              {COMMAND}
            </Box>
            <CopyButton text={COMMAND} label={t('region.install.copy')} iconOnly />
          </Box>
        </li>
      </Box>
    </SettingsSection>
  );
}
