import type { TFunction } from 'i18next';
import { useTranslation } from 'react-i18next';
import type { Tracking } from '../generated/endpoints';
import { isRunningLate } from './stages';
import { useSenderClock } from './use-sender-clock';

function wordDue({ eta, from, to }: Tracking['due'], day: string, t: TFunction): string {
  if (eta) return t('when.about', { day, time: eta });
  if (from && to) return t('when.between', { day, from, to });
  if (to) return t('when.by', { day, to });
  return from ? t('when.after', { day, from }) : day;
}

/** Where the parcel is and when it comes. */
export function useSentence(tracking: Tracking): string {
  const { t } = useTranslation('mf-tracking');
  const clock = useSenderClock(tracking.sender);
  const { type, stage, due, outcome, locker } = tracking;

  if (locker?.expiry_date) return t(`locker.${locker.stage}`, { day: clock.day(locker.expiry_date) });
  if (tracking.has_arrived) return t('sentence.arrived');
  if (stage === 'heading_to' && due.eta) return t(`sentence.${type}.heading_to_with_eta`, { time: due.eta });
  const when = outcome
    ? t('when.at', {
        day: clock.day(clock.dateOf(outcome.happened_at)),
        time: clock.time(outcome.happened_at),
      })
    : wordDue(due, clock.day(due.date), t);
  const news = isRunningLate(tracking) ? 'late' : stage;
  return t([`sentence.${type}.${news}`, `sentence.${news}`], { when });
}
