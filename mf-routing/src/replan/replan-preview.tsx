import { Alert, Box, color, hairline, radius, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { ProposedRound, ReplanProposal } from '../generated/endpoints';
import { AddedWork, ProposedStops, RoundWarnings } from './proposed-round';

function Receiver({ round, isOnly }: { round: ProposedRound; isOnly: boolean }) {
  const { t } = useTranslation('mf-routing');
  const added = round.stops.filter(({ is_new }) => is_new);
  const meetingTime = added.find(({ job_id }) => !job_id)?.eta_time;
  return (
    <Box
      component="section"
      aria-label={round.vehicle_name}
      sx={{ border: hairline, borderRadius: radius.control, overflow: 'hidden' }}
    >
      <Box sx={{ display: 'flex', gap: 2, p: 1.5 }}>
        <Box sx={{ flex: 1, minWidth: 0 }}>
          <Typography component="h3" sx={{ fontWeight: 600 }}>
            {round.vehicle_name}
          </Typography>
          <Typography variant="body2" sx={{ color: color.textSecondary }}>
            {t(meetingTime ? 'replan.takesAt' : 'replan.takes', {
              count: added.filter(({ job_id }) => job_id).length,
              time: meetingTime,
            })}
          </Typography>
          <RoundWarnings round={round} />
        </Box>
        <AddedWork round={round} />
      </Box>
      <ProposedStops round={round} isOpen={isOnly} />
    </Box>
  );
}

export function ReplanPreview({ proposal, name }: { proposal: ReplanProposal; name: string }) {
  const { t } = useTranslation('mf-routing');
  const { moved_count, finished_count, is_estimate, rounds } = proposal;
  return (
    <>
      <Typography role="status">
        {t('replan.summary', { count: moved_count, name })}{' '}
        {finished_count > 0 && t('replan.finishedStay', { count: finished_count })}
      </Typography>
      {rounds.map((round) => (
        <Receiver key={round.vehicle_id} round={round} isOnly={rounds.length === 1} />
      ))}
      {is_estimate && <Alert severity="info">{t('replan.estimate')}</Alert>}
    </>
  );
}
