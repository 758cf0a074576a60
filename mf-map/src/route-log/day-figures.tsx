import { useUnits } from '@kerbside/platform';
import { Box, color, pageGutter, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { GpsChip } from '../fleet/gps-chip';
import type { Vehicle } from '../fleet/use-fleet';
import { useLiveVehicles } from '../fleet/use-live-vehicles';
import { FollowButton } from '../live-map/follow-button';
import type { MapScreen } from '../live-map/use-map-screen';

/** A single vehicle's state now, and its figures for the day shown. */
export function DayFigures({ vehicle, ...screen }: MapScreen & { vehicle: Vehicle }) {
  const { t } = useTranslation('mf-map');
  const units = useUnits();
  const [live] = useLiveVehicles([vehicle]);
  const { distance, max_speed, avg_speed } = vehicle;
  const figures = [
    [t('fleet.distance'), distance !== null && units.distance(distance * 1000)],
    [t('routeLog.average'), avg_speed !== null && units.speed(avg_speed)],
    [t('routeLog.top'), max_speed !== null && units.speed(max_speed)],
  ] as const;

  return (
    <Box sx={{ pl: pageGutter, pr: 1.5, pb: 1.5 }}>
      {live && (
        <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, mb: 1 }}>
          <GpsChip status={live.status} />
          <Typography variant="body2" sx={{ flex: 1, color: color.textSecondary }}>
            {live.positionAge}
          </Typography>
          <FollowButton {...screen} vehicle={live} />
        </Box>
      )}
      <Box component="dl" sx={{ display: 'grid', gridTemplateColumns: 'repeat(3, 1fr)', m: 0 }}>
        {figures.map(([label, value]) => (
          <div key={label}>
            <Typography component="dt" variant="caption" sx={{ color: color.textSecondary }}>
              {label}
            </Typography>
            <Typography component="dd" variant="h2">
              {value || '–'}
            </Typography>
          </div>
        ))}
      </Box>
    </Box>
  );
}
