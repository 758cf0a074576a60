import { insertWarningKey } from '@kerbside/domain/routing/route-problems';
import { Box, color, fontFamily, hairline, LatenessChip, Typography } from '@kerbside/ui';
import { TriangleAlert } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { ProposedRound } from '../generated/endpoints';
import { useFigures } from '../plan/use-figures';

type Stop = ProposedRound['stops'][number];

export function Warning({ children }: { children: string }) {
  return (
    <Typography
      variant="body2"
      component="div"
      sx={{ display: 'flex', gap: 0.75, color: color.status.late.text }}
    >
      <TriangleAlert aria-hidden size={14} style={{ flexShrink: 0, height: '1lh' }} />
      {children}
    </Typography>
  );
}

export function RoundWarnings({ round }: { round: ProposedRound }) {
  const { t } = useTranslation('mf-routing');
  return round.warnings.map((kind) => <Warning key={kind}>{t(insertWarningKey(kind))}</Warning>);
}

/** What a change adds to a van's day. */
export function AddedWork({ round: { added_seconds, added_meters, end_time } }: { round: ProposedRound }) {
  const { t } = useTranslation('mf-routing');
  const { distance, duration } = useFigures();
  return (
    <Box sx={{ flexShrink: 0, textAlign: 'right' }}>
      <Box sx={{ fontWeight: 600 }}>+{duration(added_seconds)}</Box>
      <Typography variant="caption" component="div" sx={{ color: color.textSecondary }}>
        +{distance(Math.max(0, added_meters))} ·{' '}
        {end_time ? t('replan.endsAt', { time: end_time }) : t('replan.endsTomorrow')}
      </Typography>
    </Box>
  );
}

function StopRow({ stop }: { stop: Stop }) {
  const { t } = useTranslation('mf-routing');
  const { job_id, do_number, address, eta_time, window_from, window_to, is_new, is_late } = stop;
  return (
    <Box
      component="li"
      sx={{
        display: 'flex',
        alignItems: 'center',
        gap: 1.5,
        minHeight: 32,
        px: 1.5,
        borderTop: hairline,
        whiteSpace: 'nowrap',
        bgcolor: is_new ? color.selected : undefined,
      }}
    >
      <Box sx={{ width: 36, flexShrink: 0 }}>{eta_time ?? '–'}</Box>
      <Box sx={job_id ? { fontFamily: fontFamily.mono } : { fontWeight: 600 }}>
        {job_id ? do_number : t('replan.handOver')}
      </Box>
      <Typography variant="inherit" noWrap sx={{ flex: 1, color: color.textSecondary }}>
        {address}
      </Typography>
      {job_id && (window_from || window_to) && (
        <Box sx={{ display: { xs: 'none', sm: 'block' }, color: color.textSecondary }}>
          {window_from}–{window_to}
        </Box>
      )}
      <LatenessChip lateness={is_late ? 'expected_late' : null} />
      {is_new && (
        <Box sx={{ typography: 'caption', fontWeight: 600, color: color.accent }}>{t('replan.new')}</Box>
      )}
    </Box>
  );
}

/** A van's remaining stops as they would be, with the new ones marked. */
export function ProposedStops({
  round: { stops, vehicle_name },
  isOpen,
}: {
  round: ProposedRound;
  isOpen?: boolean;
}) {
  const { t } = useTranslation('mf-routing');
  return (
    <Box component="details" open={isOpen} sx={{ typography: 'body2', borderTop: hairline }}>
      <Box component="summary" sx={{ px: 1.5, py: 0.75, color: color.textSecondary, cursor: 'pointer' }}>
        {t('replan.allStops', { count: stops.filter(({ job_id }) => job_id).length })}
      </Box>
      <Box
        component="ol"
        aria-label={t('replan.stopsOf', { name: vehicle_name })}
        sx={{ m: 0, p: 0, listStyle: 'none' }}
      >
        {stops.map((stop, index) => (
          <StopRow key={stop.job_id ?? index} stop={stop} />
        ))}
      </Box>
    </Box>
  );
}

export const jobIdsOf = ({ stops }: ProposedRound): string[] => stops.flatMap(({ job_id }) => job_id ?? []);
