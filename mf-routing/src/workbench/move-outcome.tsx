import { insertWarningKey, transferErrorKey } from '@kerbside/domain/routing/route-problems';
import { color, styled } from '@kerbside/ui';
import { CircleAlert, TriangleAlert } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { Obstacle, Proposal } from '../plan/propose-move';
import { clock, useFigures } from '../plan/use-figures';

const Fault = styled('span')({
  display: 'flex',
  gap: 6,
  '& svg': { flexShrink: 0, width: 14, height: '1lh' },
});

/** A transfer that breaks a rule is refused. Any other move is made, with a warning. */
export function faultsOf(outcome: Proposal | Obstacle): { keys: string[]; isRefused: boolean } {
  if (typeof outcome === 'string')
    return { keys: [`mf-routing:bench.obstacles.${outcome}`], isRefused: true };
  const isTransfer = outcome.kind === 'transfer';
  return {
    keys: outcome.problems.map(isTransfer ? transferErrorKey : insertWarningKey),
    isRefused: isTransfer && outcome.problems.length > 0,
  };
}

/** What a move would cost, where its stop would land, and the rules that it would break. */
export function MoveOutcome({ outcome }: { outcome: Proposal | Obstacle }) {
  const { t } = useTranslation('mf-routing');
  const figures = useFigures();
  const { keys, isRefused } = faultsOf(outcome);
  const Icon = isRefused ? CircleAlert : TriangleAlert;
  const landing = typeof outcome === 'string' ? undefined : outcome.landing;
  const times = landing?.route.times?.stops[landing.index];
  return (
    <>
      {typeof outcome !== 'string' && (
        <span>
          <b style={{ fontWeight: 600 }}>{figures.addedDriving(outcome.addedSeconds)}</b>
          {landing && times && (
            <span style={{ color: color.textSecondary }}>
              {' · '}
              {t('bench.move.landing', {
                number: landing.index + 1,
                time: clock(times.arrival_seconds + times.wait_seconds),
              })}
            </span>
          )}
        </span>
      )}
      {keys.map((key) => (
        <Fault key={key} style={{ color: color.status[isRefused ? 'failed' : 'late'].text }}>
          <Icon aria-hidden />
          {t(key)}
        </Fault>
      ))}
    </>
  );
}
