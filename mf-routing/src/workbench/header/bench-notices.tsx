import { roadNoticeKey } from '@kerbside/domain/roads/road-source';
import { AppLink, links, useDateFormats } from '@kerbside/platform';
import { useFailedChecks } from '@kerbside/platform/failed-check-flag';
import { Alert, Box, Button, Link, pageGutter } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { ReplanButton } from '../../replan/replan-button';
import { useBench } from '../bench-context';

const thin = {
  py: 0.5,
  minHeight: 36,
  flexWrap: { xs: 'wrap', md: 'nowrap' },
  '& > div:first-of-type': { flexBasis: { xs: '100%', md: 240 } },
} as const;

/** What the dispatcher must know before relying on the plan. */
export function BenchNotices() {
  const { t } = useTranslation('mf-routing');
  const { time } = useDateFormats();
  const { plan, latest, draft, writes, changes, screen, canEdit, isPair, attempt, view } = useBench();
  const { rival } = draft;
  const { newsIds, started } = changes;
  const failedIds = useFailedChecks().map(({ vehicle_id }) => vehicle_id);
  const flagged = plan.routes.filter(
    ({ vehicle_id, stops }) => stops.length > 0 && failedIds.includes(vehicle_id),
  );
  if (screen.showsProgress) return null;

  return (
    <Box sx={{ display: 'grid', gap: 0.75, px: pageGutter, '&:not(:empty)': { pb: 1.25 } }}>
      {rival && !writes.task && (
        <Alert
          severity="error"
          sx={thin}
          action={
            <>
              <Button onClick={() => draft.adopt(latest)}>{t('bench.conflict.theirs')}</Button>
              <Button
                disabled={rival.status === 'planning'}
                onClick={() => attempt(writes.overwrite(latest), t('bench.saved'))}
              >
                {t('bench.conflict.mine')}
              </Button>
            </>
          }
        >
          {t('bench.conflict.message', { name: rival.updated_by, time: time(rival.updated_at) })}
        </Alert>
      )}
      {plan.status === 'failed' && (
        <Alert
          severity="error"
          sx={thin}
          action={
            <Button disabled={!canEdit || isPair} onClick={() => attempt(writes.optimise())}>
              {t('ui:failed.retry')}
            </Button>
          }
        >
          {plan.failure ?? t('standings.failed')}
        </Alert>
      )}
      {newsIds.length > 0 && !isPair && (
        <Alert
          severity="warning"
          sx={thin}
          action={
            <>
              <Button onClick={() => view.change({ filter: 'exceptions', route: null })}>
                {t('bench.changes.show')}
              </Button>
              <Button
                disabled={!canEdit}
                onClick={() => attempt(writes.save({ refresh_job_ids: newsIds }), t('bench.changes.taken'))}
              >
                {t('bench.changes.take')}
              </Button>
            </>
          }
        >
          {t('bench.changes.message', { count: newsIds.length })}
        </Alert>
      )}
      {flagged.length > 0 && (
        <Alert severity="warning" sx={thin}>
          {t('bench.failedCheck', {
            names: flagged.map(({ vehicle_name }) => vehicle_name).join(', '),
            count: flagged.length,
          })}{' '}
          <Link component={AppLink} to={links.vehicleChecks()} color="inherit">
            {t('bench.openChecks')}
          </Link>
        </Alert>
      )}
      {started.size > 0 && (
        <Alert
          severity="info"
          sx={thin}
          action={
            <ReplanButton date={plan.date} vehicleId={started.size === 1 ? [...started][0] : undefined} />
          }
        >
          {t('bench.started', { count: started.size })}
        </Alert>
      )}
      {(plan.source === 'estimate' || plan.notice) && (
        <Alert severity="info" sx={thin}>
          {plan.source === 'estimate' && t('bench.estimate')}{' '}
          {plan.notice && t(`domain:${roadNoticeKey(plan.notice)}`)}{' '}
          <Link component={AppLink} to={links.regionSettings()} color="inherit">
            {t('bench.roadSettings')}
          </Link>
        </Alert>
      )}
    </Box>
  );
}
