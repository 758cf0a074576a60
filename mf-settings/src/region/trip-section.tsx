import type { AddressSuggestion } from '@kerbside/domain/addresses/suggestion';
import { fromKilometers } from '@kerbside/domain/organisation/units';
import type { LatLng } from '@kerbside/domain/positions/distance';
import { readCoordinates } from '@kerbside/domain/roads/read-coordinates';
import {
  MAX_SPEED_RANGE_KPH,
  MODE_DEFAULTS,
  VEHICLE_MODES,
  type VehicleMode,
  vehicleModeKey,
} from '@kerbside/domain/roads/vehicle-modes';
import { errorMessage, lazyPart, useProfile } from '@kerbside/platform';
import { AddressField } from '@kerbside/platform/addresses/address-field';
import {
  Alert,
  Box,
  Button,
  CheckboxField,
  hairline,
  NumberField,
  radius,
  SelectField,
  TimeField,
} from '@kerbside/ui';
import { Form, Formik } from 'formik';
import { useRef } from 'react';
import { useTranslation } from 'react-i18next';
import { number, object, string } from 'yup';
import { SettingsSection } from '../frame/settings-section';
import { type Region, usePlanTripMutation } from '../generated/endpoints';
import { TripResult } from './trip-result';

const TripMap = lazyPart(async () => (await import('./trip-map')).TripMap);

const BLANK = { from: '', to: '', mode: 'car' as VehicleMode, maxSpeed: '', departAt: '', avoidTolls: false };

export function TripSection({ regions, tilesUrl }: { regions: Region[]; tilesUrl: string | null }) {
  const { t } = useTranslation('mf-settings');
  const { t: domainText } = useTranslation('domain');
  const unit = useProfile().current_organization.distance_unit;
  const [planTrip, { data, error, originalArgs }] = usePlanTripMutation();
  const chosen = useRef(new Map<string, LatLng>()).current;
  const remember = ({ label, lat, lng }: AddressSuggestion) => void chosen.set(label, { lat, lng });
  const placeOf = (text = '') => chosen.get(text) ?? readCoordinates(text);

  const perKph = fromKilometers(1, unit);
  const [min, max] = [
    Math.ceil(MAX_SPEED_RANGE_KPH.min * perKph),
    Math.floor(MAX_SPEED_RANGE_KPH.max * perKph),
  ];
  const badSpeed = t('region.trip.badSpeed', { min, max });
  const place = string().test('place', t('region.trip.noPlace'), (text) => Boolean(placeOf(text)));
  const maxSpeed = number().typeError(badSpeed).min(min, badSpeed).max(max, badSpeed);

  function submit(values: typeof BLANK) {
    const trip = {
      points: [values.from, values.to].flatMap((text) => placeOf(text) ?? []),
      mode: values.mode,
      avoid_tolls: values.avoidTolls,
      max_speed_kph: values.maxSpeed ? Number(values.maxSpeed) / perKph : undefined,
      depart_at: values.departAt || undefined,
    };
    return planTrip({ body: { data: trip } });
  }

  function sizeOf(mode: VehicleMode) {
    const { size } = MODE_DEFAULTS[mode];
    const figures = size && {
      height: size.heightMeters,
      length: size.lengthMeters,
      weight: size.weightTonnes,
    };
    return figures && t('region.trip.size', figures);
  }

  return (
    <SettingsSection title={t('region.trip.title')} description={t('region.trip.description')}>
      <Formik
        initialValues={BLANK}
        validationSchema={object({ from: place, to: place, maxSpeed })}
        onSubmit={submit}
      >
        {({ values, isSubmitting }) => (
          <Box
            component={Form}
            noValidate
            sx={{
              display: 'grid',
              gridTemplateColumns: 'repeat(6, minmax(0, 1fr))',
              alignItems: 'start',
              gap: 2,
            }}
          >
            {['from', 'to'].map((name) => (
              <AddressField
                key={name}
                name={name}
                label={t(`region.trip.${name}`)}
                placeholder={t('region.trip.placeholder')}
                onChoose={remember}
                sx={{ gridColumn: { xs: 'span 6', sm: 'span 3' } }}
              />
            ))}
            <SelectField
              name="mode"
              label={t('region.trip.mode')}
              hint={sizeOf(values.mode)}
              options={VEHICLE_MODES.map((value) => ({ value, label: domainText(vehicleModeKey(value)) }))}
              sx={{ gridColumn: { xs: 'span 6', sm: 'span 2' } }}
            />
            <NumberField
              name="maxSpeed"
              label={t('region.trip.maxSpeed', { unit: t(`region.trip.units.${unit}`) })}
              placeholder={String(Math.round(MODE_DEFAULTS[values.mode].maxSpeedKph * perKph))}
              sx={{ gridColumn: { xs: 'span 3', sm: 'span 2' } }}
            />
            <TimeField
              name="departAt"
              label={t('region.trip.departAt')}
              hint={t('region.trip.departHint')}
              sx={{ gridColumn: { xs: 'span 3', sm: 'span 2' } }}
            />
            <Box
              sx={{
                gridColumn: 'span 6',
                display: 'flex',
                alignItems: 'center',
                justifyContent: 'space-between',
              }}
            >
              <CheckboxField name="avoidTolls" label={t('region.trip.avoidTolls')} />
              <Button type="submit" variant="outlined" loading={isSubmitting}>
                {t('region.trip.submit')}
              </Button>
            </Box>
          </Box>
        )}
      </Formik>
      {error && <Alert severity="error">{errorMessage(error)}</Alert>}
      {data && <TripResult trip={data.data} departAt={originalArgs?.body.data.depart_at} />}
      {(data || regions.length > 0) && (
        <Box sx={{ height: 360, overflow: 'hidden', border: hairline, borderRadius: radius.control }}>
          <TripMap regions={regions} tilesUrl={tilesUrl} trip={data?.data} />
        </Box>
      )}
    </SettingsSection>
  );
}
