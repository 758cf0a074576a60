import { LOAD_UNITS, visitOf } from '@kerbside/domain/routing/plan';
import {
  Box,
  Button,
  color,
  DetailList,
  fontFamily,
  hairline,
  IconButton,
  PanelHeading,
  radius,
  StatusChip,
  styled,
  Tooltip,
} from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { jobIdOf } from '../../plan/stop-key';
import { clock, useFigures } from '../../plan/use-figures';
import { useBench } from '../bench-context';
import { reasonKey } from '../list/unplanned-rows';
import { useSignal } from '../signal';
import { useStopFlag } from '../stop-look';
import { useStopActions } from '../use-stop-actions';

const Card = styled('section')(({ theme }) => ({
  display: 'grid',
  gridTemplateColumns: 'minmax(0, 1fr)',
  gap: 6,
  width: 300,
  minHeight: 0,
  padding: '4px 12px 12px',
  border: hairline,
  borderRadius: radius.dialog,
  backgroundColor: color.surface,
  overflowY: 'auto',
  '& dl': { gridTemplateColumns: '64px minmax(0, 1fr)', rowGap: 2 },
  // A small map has no room for details, which the list beside it shows.
  [theme.breakpoints.down('lg')]: { '& dl': { display: 'none' } },
}));

function StopDetails({ stopKey }: { stopKey: string }) {
  const { t } = useTranslation('mf-routing');
  const figures = useFigures();
  const { jobs, positions, unplanned } = useBench();
  const job = jobs.get(jobIdOf(stopKey));
  if (!job) return null;
  const visit = visitOf(job, { job_id: job.id, pickup: stopKey !== job.id });
  const position = positions.get(stopKey);
  const times = position?.route.times?.stops[position.index];
  const entry = unplanned.find(({ job_id }) => job_id === job.id);
  const loads = LOAD_UNITS.filter((unit) => job.load[unit] > 0).map((unit) =>
    figures.amount(unit, job.load[unit]),
  );
  const time = times && clock(times.arrival_seconds + times.wait_seconds);
  const arrival =
    times && times.wait_seconds >= 60
      ? t('bench.card.afterWait', { time, wait: figures.duration(times.wait_seconds) })
      : time;
  return (
    <DetailList
      details={[
        {
          label: t(stopKey === job.id ? 'bench.card.address' : 'bench.pickUp'),
          value: [job.recipient, visit.address].filter(Boolean).join('\n'),
        },
        {
          label: t('bench.card.route'),
          value: position
            ? t('bench.card.place', {
                vehicle: position.route.vehicle_name,
                number: position.index + 1,
                total: position.route.stops.length,
              })
            : entry && t(reasonKey(entry)),
        },
        { label: t('bench.card.eta'), value: arrival },
        { label: t('bench.card.window'), value: figures.window(visit) },
        { label: t('bench.card.load'), value: loads.join(', ') },
      ]}
    />
  );
}

/** The chosen stop and what can be done with it, or with all of several. */
export function SelectionCard() {
  const { t } = useTranslation('mf-routing');
  const { screen, jobs, drag, dispatch, keysWith } = useBench();
  const actionsFor = useStopActions();
  const flagOf = useStopFlag();
  const isDragging = useSignal(drag.state, (state) => state !== null);
  const key = screen.selectedKeys.at(-1);
  const job = key && jobs.get(jobIdOf(key));
  if (!key || !job || isDragging) return null;

  const keys = keysWith(key);
  const isOne = keys.length === 1;
  const flag = isOne && flagOf(job.id);
  const [first, ...others] = actionsFor(keys).filter(({ name }) => name !== 'earlier' && name !== 'later');
  return (
    <Card aria-label={t('bench.card.label')}>
      <PanelHeading
        size="card"
        title={
          isOne ? (
            <span style={{ fontFamily: fontFamily.mono }}>{job.do_number}</span>
          ) : (
            t('bench.stops', { count: keys.length })
          )
        }
        badge={flag && <StatusChip {...flag} />}
        onClose={() => dispatch({ type: 'stopsSelected', keys: [] })}
      />
      {isOne && <StopDetails stopKey={key} />}
      <Box sx={{ display: 'flex', alignItems: 'center', mr: -1, mt: 0.5 }}>
        {first && (
          <Button onClick={first.run} sx={{ mr: 'auto' }}>
            {first.label}
          </Button>
        )}
        {others.map(({ name, label, icon: Icon, run }) => (
          <Tooltip key={name} title={label}>
            <IconButton onClick={run}>
              <Icon />
            </IconButton>
          </Tooltip>
        ))}
      </Box>
    </Card>
  );
}
