import { Alert, Box, color, StatusChip, Typography } from '@kerbside/ui';
import { Clock } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Tracking } from '../generated/endpoints';
import { Headline } from '../page/page-frame';
import { isRunningLate, stageKeys, stageLooks } from './stages';
import { useSentence } from './use-sentence';

export function Summary({ tracking, isOutOfTouch }: { tracking: Tracking; isOutOfTouch: boolean }) {
  const { t } = useTranslation('mf-tracking');
  const { type, do_number, outcome, stops_before, locker } = tracking;
  const stage = locker?.stage === 'taken_back' ? 'return' : tracking.stage;
  const isInLocker = locker?.stage === 'waiting' || locker?.stage === 'overdue';
  const sentence = useSentence(tracking);
  return (
    <Box sx={{ display: 'flex', flexDirection: 'column', gap: 1.5, mb: 1 }}>
      {isOutOfTouch && <Alert severity="warning">{t('outOfTouch')}</Alert>}
      <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1, typography: 'body2' }}>
        <StatusChip {...stageLooks[stage]} label={t(isInLocker ? 'locker.chip' : stageKeys(type, stage))} />
        {isRunningLate(tracking) && <StatusChip tone="late" icon={Clock} label={t('late')} />}
        <Typography variant="mono" sx={{ color: color.textSecondary }}>
          {do_number}
        </Typography>
      </Box>
      <Box aria-live="polite" aria-atomic>
        <Headline>{sentence}</Headline>
        {stops_before !== null && (
          <Box sx={{ mt: 1 }}>
            {stops_before > 0 ? t('stopsBefore', { count: stops_before }) : t('noStopsBefore')}
          </Box>
        )}
        {outcome?.reason && <Box sx={{ mt: 1 }}>{t('reason', { reason: outcome.reason })}</Box>}
      </Box>
    </Box>
  );
}
