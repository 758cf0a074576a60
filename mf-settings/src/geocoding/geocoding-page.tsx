import { AppLink, errorMessage, links } from '@kerbside/platform';
import { SettingsForm } from '@kerbside/platform/settings-form';
import {
  Alert,
  Button,
  Link,
  PasswordField,
  RadioGroupField,
  SwitchField,
  Typography,
  useToast,
} from '@kerbside/ui';
import { useFormikContext } from 'formik';
import { useTranslation } from 'react-i18next';
import { Loaded, SettingsPage } from '../frame/settings-page';
import { SettingsSection } from '../frame/settings-section';
import {
  type GeocodingSettings,
  useGetGeocodingSettingsQuery,
  useUpdateGeocodingSettingsMutation,
} from '../generated/endpoints';

type Values = Pick<GeocodingSettings, 'geocoder' | 'use_for_suggestions'> & { mapbox_token: string };

export function GeocodingPage() {
  const { t } = useTranslation('mf-settings');
  const query = useGetGeocodingSettingsQuery(undefined, { refetchOnMountOrArgChange: true });
  const [update] = useUpdateGeocodingSettingsMutation();

  function save(_values: Values, { mapbox_token: token, ...changed }: Partial<Values>) {
    return update({ body: { data: { ...changed, ...(token?.trim() && { mapbox_token: token }) } } });
  }

  return (
    <SettingsPage title={t('geocoding.title')}>
      <Loaded query={query}>
        {(settings) => (
          <SettingsForm<Values>
            initialValues={{
              geocoder: settings.geocoder,
              use_for_suggestions: settings.use_for_suggestions,
              mapbox_token: '',
            }}
            onSave={save}
          >
            <SettingsSection title={t('geocoding.own.title')} description={t('geocoding.own.description')}>
              <OwnSearch regions={settings.regions} />
            </SettingsSection>
            <SettingsSection
              title={t('geocoding.outside.title')}
              description={t('geocoding.outside.description')}
            >
              <OutsideGeocoder settings={settings} />
            </SettingsSection>
          </SettingsForm>
        )}
      </Loaded>
    </SettingsPage>
  );
}

function OwnSearch({ regions }: Pick<GeocodingSettings, 'regions'>) {
  const { t } = useTranslation('mf-settings');
  return (
    <div>
      {regions.length === 0 && <Typography>{t('geocoding.own.none')}</Typography>}
      {regions.map(({ name, addresses }) => (
        <Typography key={name}>{t('geocoding.own.region', { name, count: addresses })}</Typography>
      ))}
      <Link component={AppLink} to={links.regionSettings()} sx={{ display: 'inline-block', mt: 1 }}>
        {t(regions.length > 0 ? 'geocoding.own.manage' : 'geocoding.own.add')}
      </Link>
    </div>
  );
}

function OutsideGeocoder({ settings }: { settings: GeocodingSettings }) {
  const { t } = useTranslation('mf-settings');
  const toast = useToast();
  const { values } = useFormikContext<Values>();
  const [update, updating] = useUpdateGeocodingSettingsMutation();
  const hosts = { photon: settings.photon_host, mapbox: settings.mapbox_host };
  const isKeptIdle =
    settings.has_mapbox_token && settings.geocoder !== 'mapbox' && values.geocoder !== 'mapbox';

  async function removeToken() {
    const { error } = await update({ body: { data: { mapbox_token: null } } });
    toast(
      error ? { message: errorMessage(error), severity: 'error' } : { message: t('geocoding.tokenRemoved') },
    );
  }

  return (
    <>
      {settings.problem && settings.geocoder !== 'none' && (
        <Alert severity="warning">{t(`geocoding.problems.${settings.problem}`)}</Alert>
      )}
      <RadioGroupField
        name="geocoder"
        label={t('geocoding.outside.title')}
        hideLabel
        hint={t('geocoding.others')}
        options={(['none', 'photon', 'mapbox'] as const).map((value) => ({
          value,
          label: t(`geocoding.choices.${value}.label`),
          description: t(`geocoding.choices.${value}.terms`),
        }))}
      />
      {values.geocoder !== 'none' && (
        <Alert severity={hosts[values.geocoder] ? 'info' : 'warning'}>
          {hosts[values.geocoder]
            ? t('geocoding.sentTo', { host: hosts[values.geocoder] })
            : t('geocoding.unavailable')}
        </Alert>
      )}
      {values.geocoder === 'mapbox' && (
        <PasswordField
          name="mapbox_token"
          label={t('geocoding.token')}
          autoComplete="new-password"
          required={!settings.has_mapbox_token}
          hint={t(settings.has_mapbox_token ? 'geocoding.tokenKept' : 'geocoding.tokenHint')}
        />
      )}
      {values.geocoder !== 'none' && (
        <SwitchField
          name="use_for_suggestions"
          label={t('geocoding.suggest')}
          hint={t('geocoding.suggestHint')}
        />
      )}
      {isKeptIdle && (
        <Button loading={updating.isLoading} onClick={removeToken} sx={{ justifySelf: 'start' }}>
          {t('geocoding.removeToken')}
        </Button>
      )}
    </>
  );
}
