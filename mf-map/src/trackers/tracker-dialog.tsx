import { errorMessage, useDateFormats } from '@kerbside/platform';
import {
  Alert,
  Box,
  Button,
  CopyButton,
  color,
  Dialog,
  fontFamily,
  InputBase,
  Select,
  Typography,
} from '@kerbside/ui';
import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { GpsChip } from '../fleet/gps-chip';
import type { Vehicle } from '../fleet/use-fleet';
import { useLiveVehicles } from '../fleet/use-live-vehicles';
import {
  useCreateTrackerMutation,
  useDeleteTrackerMutation,
  useUpdateTrackerMutation,
} from '../generated/endpoints';

type SpeedUnit = NonNullable<Vehicle['tracker']>['speed_unit'];
const SPEED_UNITS: SpeedUnit[] = ['knots', 'meters_per_second', 'kilometers_per_hour'];

function Copyable({ label, copyLabel, text }: { label: string; copyLabel: string; text: string }) {
  return (
    <Box sx={{ display: 'flex', gap: 0.5, mt: 0.5 }}>
      <InputBase
        readOnly
        fullWidth
        value={text}
        inputProps={{ 'aria-label': label }}
        onFocus={({ target }) => target.select()}
        sx={{ fontFamily: fontFamily.mono }}
      />
      <CopyButton iconOnly text={text} label={copyLabel} />
    </Box>
  );
}

function SetUpSteps({ vehicle, url, deviceId }: { vehicle: Vehicle; url: string; deviceId: string }) {
  const { t } = useTranslation('mf-map');
  const [live] = useLiveVehicles([vehicle]);
  return (
    <Box component="ol" sx={{ display: 'grid', gap: 1.5, m: 0, pl: 2.5 }}>
      <li>{t('tracker.steps.install')}</li>
      <li>
        {t('tracker.steps.url')}
        <Copyable label={t('tracker.url')} copyLabel={t('tracker.copyUrl')} text={url} />
      </li>
      <li>
        {t('tracker.steps.id')}
        <Copyable label={t('tracker.id')} copyLabel={t('tracker.copyId')} text={deviceId} />
      </li>
      <li>{t('tracker.steps.start', { seconds: vehicle.location_interval_seconds })}</li>
      <li>
        {t('tracker.steps.check')} {live && <GpsChip status={live.status} />}
      </li>
    </Box>
  );
}

/** Give it the live vehicle. */
export function TrackerDialog({ vehicle, onClose }: { vehicle: Vehicle; onClose(): void }) {
  const { t } = useTranslation('mf-map');
  const { dateTime } = useDateFormats();
  const unitId = useId();
  const { id, name, tracker } = vehicle;
  const [speed_unit, setSpeedUnit] = useState(tracker?.speed_unit ?? 'knots');
  const [create, creating] = useCreateTrackerMutation();
  const [update, updating] = useUpdateTrackerMutation();
  const [remove, removing] = useDeleteTrackerMutation();
  const made = creating.data?.data;
  const error = creating.error ?? updating.error ?? removing.error;

  function changeUnit(next: SpeedUnit) {
    setSpeedUnit(next);
    if (tracker) void update({ id, body: { data: { speed_unit: next } } });
  }

  return (
    <Dialog
      title={t('tracker.title', { name })}
      onClose={onClose}
      actions={
        made ? (
          <Button variant="contained" onClick={onClose}>
            {t('pairing.done')}
          </Button>
        ) : (
          <>
            {tracker && (
              <Button
                color="error"
                loading={removing.isLoading}
                onClick={() => remove({ id })}
                sx={{ mr: 'auto' }}
              >
                {t('tracker.remove')}
              </Button>
            )}
            <Button onClick={onClose}>{t('ui:close')}</Button>
            <Button
              variant="contained"
              loading={creating.isLoading}
              onClick={() => create({ id, body: { data: { speed_unit } } })}
            >
              {t(tracker ? 'tracker.replace' : 'tracker.create')}
            </Button>
          </>
        )
      }
    >
      <Box sx={{ display: 'grid', gridTemplateColumns: 'minmax(0, 1fr)', gap: 2 }}>
        {error && <Alert severity="error">{errorMessage(error)}</Alert>}
        {made ? (
          <>
            <Alert severity="warning">{t('tracker.shownOnce')}</Alert>
            <SetUpSteps vehicle={vehicle} url={made.url} deviceId={made.device_id} />
          </>
        ) : (
          <>
            <Typography>{t('tracker.description')}</Typography>
            {tracker && (
              <Alert severity="info">{t('tracker.exists', { time: dateTime(tracker.created_at) })}</Alert>
            )}
            <div>
              <Typography
                component="label"
                htmlFor={unitId}
                variant="subtitle2"
                sx={{ display: 'block', mb: 0.5 }}
              >
                {t('tracker.unit')}
              </Typography>
              <Select
                id={unitId}
                fullWidth
                options={SPEED_UNITS.map((value) => ({ value, label: t(`tracker.units.${value}`) }))}
                value={speed_unit}
                onChange={({ target }) => changeUnit(target.value as SpeedUnit)}
              />
              <Typography variant="caption" component="p" sx={{ mt: 0.5, color: color.textSecondary }}>
                {t('tracker.unitHint')}
              </Typography>
            </div>
          </>
        )}
      </Box>
    </Dialog>
  );
}
