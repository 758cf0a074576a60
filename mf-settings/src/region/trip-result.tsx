import { roadNoticeKey, roadProblemKey, roadSourceKey } from '@kerbside/domain/roads/road-source';
import { useUnits } from '@kerbside/platform';
import { Alert, Box, color, StatusChip, Typography } from '@kerbside/ui';
import { Route, Ruler } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Trip } from '../generated/endpoints';

export function TripResult({ trip, departAt }: { trip: Trip; departAt: string | undefined }) {
  const { t } = useTranslation('mf-settings');
  const { t: domainText } = useTranslation('domain');
  const units = useUnits();
  const allMinutes = Math.ceil(trip.seconds / 60);
  const [hours, minutes] = [Math.floor(allMinutes / 60), allMinutes % 60];
  const isEstimate = trip.source === 'estimate';
  const problem = trip.legs.find((leg) => leg.problem)?.problem;
  const reason = problem ? roadProblemKey(problem) : trip.notice && roadNoticeKey(trip.notice);
  return (
    <Box role="status" aria-label={t('region.trip.result')} sx={{ display: 'grid', gap: 1 }}>
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', columnGap: 2, rowGap: 0.5 }}>
        <Typography variant="h1" component="p">
          {t(hours > 0 ? 'region.trip.longFigures' : 'region.trip.figures', {
            distance: units.distance(trip.meters),
            hours,
            minutes,
          })}
        </Typography>
        <StatusChip
          tone={isEstimate ? 'late' : 'completed'}
          icon={isEstimate ? Ruler : Route}
          label={domainText(roadSourceKey(trip.source))}
        />
      </Box>
      <Typography variant="body2" sx={{ color: color.textSecondary }}>
        {departAt ? t('region.trip.withFactors', { time: departAt }) : t('region.trip.noTraffic')}
      </Typography>
      {reason && <Alert severity="warning">{domainText(reason)}</Alert>}
    </Box>
  );
}
