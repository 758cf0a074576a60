import { PLANNING_STAGES } from '@kerbside/domain/routing/plan';
import {
  Box,
  Button,
  color,
  DetailList,
  hairline,
  LinearProgress,
  pageGutter,
  styled,
  Typography,
} from '@kerbside/ui';
import { Circle, CircleCheck, CircleDot } from 'lucide-react';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type RoutePlanProgress, useStopRoutePlanMutation } from '../../generated/endpoints';
import { useFigures } from '../../plan/use-figures';
import { useBench } from '../bench-context';

const STEPS = PLANNING_STAGES.filter((stage) => stage !== 'queued');

const Steps = styled('ol')({
  display: 'grid',
  gap: 20,
  margin: 0,
  padding: 0,
  '& li': { display: 'grid', gridTemplateColumns: '20px 1fr auto', alignItems: 'center', gap: '6px 12px' },
});

function BestSoFar({ best }: { best: NonNullable<RoutePlanProgress['best']> }) {
  const { t } = useTranslation('mf-routing');
  const figures = useFigures();
  const [first] = useState(best.drive_seconds);
  const gain = first - best.drive_seconds;
  return (
    <Box component="section" aria-label={t('progress.best')} sx={{ pt: 2.5, borderTop: hairline }}>
      <Typography variant="subtitle2" sx={{ color: color.textSecondary }}>
        {t('progress.best')}
      </Typography>
      <Typography variant="figure">{figures.distance(best.distance_meters)}</Typography>
      <Typography variant="body2" sx={{ mb: 1.5, minHeight: 20, color: color.status.completed.text }}>
        {gain >= 60 && t('progress.gain', { time: figures.duration(gain) })}
      </Typography>
      <DetailList
        details={[
          { label: t('figures.driving'), value: figures.duration(best.drive_seconds) },
          { label: t('figures.vehicles'), value: best.routes.filter(({ stops }) => stops.length > 0).length },
          { label: t('bench.list.unplanned'), value: best.unplanned_count },
        ]}
      />
    </Box>
  );
}

/** Takes the list's place while the plan is being made. */
export function ProgressPanel({ progress }: { progress: RoutePlanProgress | undefined }) {
  const { t } = useTranslation('mf-routing');
  const { percent } = useFigures();
  const { plan, attempt } = useBench();
  const [stopPlan, stopping] = useStopRoutePlanMutation();
  const { stage, share = 0, best, is_stopping } = progress ?? {};
  const current = stage ? PLANNING_STAGES.indexOf(stage) - 1 : -1;
  const stop = (keep: boolean) => attempt(stopPlan({ id: plan.id, body: { data: { keep } } }).unwrap());

  return (
    <Box
      component="section"
      aria-label={t('progress.title')}
      sx={{ display: 'grid', gap: 2.5, px: pageGutter, py: 2.5, overflowY: 'auto' }}
    >
      <div>
        <Typography variant="h2">{t('progress.title')}</Typography>
        <Typography role="status" variant="body2" sx={{ color: color.textSecondary }}>
          {t(stage === 'queued' ? 'progress.queued' : 'progress.carryOn')}
        </Typography>
      </div>
      <Steps>
        {STEPS.map((step, index) => (
          <li key={step} aria-current={index === current ? 'step' : undefined}>
            {index < current && <CircleCheck aria-hidden size={20} color={color.status.completed.text} />}
            {index === current && <CircleDot aria-hidden size={20} color={color.accent} />}
            {index > current && <Circle aria-hidden size={20} color={color.divider} />}
            <Typography
              variant="subtitle1"
              component="span"
              sx={{ color: index > current ? color.textSecondary : undefined }}
            >
              {t(`progress.steps.${step}`)}
            </Typography>
            <Typography variant="body2" component="span" sx={{ color: color.textSecondary }}>
              {index < current ? t('progress.completed') : index === current && percent(share)}
            </Typography>
            {index === current && (
              <LinearProgress
                variant="determinate"
                value={share * 100}
                aria-label={t(`progress.steps.${step}`)}
                sx={{ gridColumn: '2 / -1' }}
              />
            )}
          </li>
        ))}
      </Steps>
      {best && <BestSoFar best={best} />}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', gap: 1 }}>
        <Button variant="contained" disabled={!best} loading={is_stopping} onClick={() => stop(true)}>
          {t('progress.keep')}
        </Button>
        <Button disabled={stopping.isLoading || is_stopping} onClick={() => stop(false)}>
          {t('ui:cancel')}
        </Button>
      </Box>
    </Box>
  );
}
