import { Box, color, styled, Typography, visuallyHidden } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import type { Tracking } from '../generated/endpoints';
import { Card } from '../page/page-frame';
import { type ProgressStep, progressSteps, stageKeys, stageLooks } from './stages';
import { useSenderClock } from './use-sender-clock';

const MARK_PIXELS = 28;

const Step = styled('li')({
  position: 'relative',
  display: 'flex',
  alignItems: 'center',
  gap: 12,
  padding: '6px 0',
  // The line that joins this step's mark to the one before.
  '& + &::before': {
    content: '""',
    position: 'absolute',
    left: MARK_PIXELS / 2 - 1,
    top: -6,
    height: 12,
    borderLeft: `2px solid ${color.divider}`,
  },
});

function Mark({ stage, state }: ProgressStep) {
  const { tone, icon: Icon } = stageLooks[stage];
  const looks = {
    past: { color: color.textSecondary, bgcolor: color.hover },
    current: { color: color.surface, bgcolor: color.status[tone].text },
    to_come: { color: color.textSecondary, border: `1px dashed ${color.inputBorder}` },
  };
  return (
    <Box
      sx={{
        display: 'grid',
        placeItems: 'center',
        flexShrink: 0,
        width: MARK_PIXELS,
        height: MARK_PIXELS,
        borderRadius: '50%',
        ...looks[state],
      }}
    >
      <Icon aria-hidden size={16} />
    </Box>
  );
}

export function ProgressCard({ tracking }: { tracking: Tracking }) {
  const { t } = useTranslation('mf-tracking');
  const clock = useSenderClock(tracking.sender);
  return (
    <Card title={t('progress.title')}>
      <Box component="ol" sx={{ m: 0, p: 0, listStyle: 'none' }}>
        {progressSteps(tracking).map((step) => {
          const { stage, state, happenedAt } = step;
          return (
            <Step
              key={`${stage} ${state} ${happenedAt}`}
              aria-current={state === 'current' ? 'step' : undefined}
            >
              <Mark {...step} />
              <Box
                sx={{
                  flex: 1,
                  fontWeight: state === 'current' ? 600 : 400,
                  color: state === 'to_come' ? color.textSecondary : color.text,
                }}
              >
                {t(
                  tracking.locker && stage === 'completed' ? 'locker.chip' : stageKeys(tracking.type, stage),
                )}
              </Box>
              {state === 'to_come' && <Box sx={visuallyHidden}>{t('progress.toCome')}</Box>}
              {happenedAt && (
                <Typography component="time" dateTime={happenedAt} sx={{ color: color.textSecondary }}>
                  {t('progress.happened', {
                    date: clock.shortDate(happenedAt),
                    time: clock.time(happenedAt),
                  })}
                </Typography>
              )}
            </Step>
          );
        })}
      </Box>
    </Card>
  );
}
