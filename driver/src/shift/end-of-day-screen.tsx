import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import { Alert, Box, color, Typography } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { dueChecklist } from '../checks/checks-screen';
import { useDayFormats } from '../day/use-day-formats';
import { type Line, LineList } from '../layout/line-list';
import { MainButton } from '../layout/main-button';
import { Screen } from '../layout/screen';
import { card } from '../layout/section';
import { goBack, hrefOf } from '../navigation/route';
import { NotStoredAlert } from '../outbox/not-stored-alert';
import { useRecord } from '../outbox/use-record';
import { usePhoneState } from '../phone/phone-context';
import { isOpen, nameOfItem } from '../stop/describe-stop';
import { countMoney, type Leftover, listLeftovers } from './take-stock';

function Cash({ day }: { day: DriverDay }) {
  const { t } = useTranslation('driver');
  const format = useDayFormats();
  const { toHandIn, card: byCard } = countMoney(day);
  const notes = [
    Number(day.cash_handed_in) > 0 && t('end.handedIn', { amount: format.money(day.cash_handed_in) }),
    Number(byCard) > 0 && t('end.byCard', { amount: format.money(byCard) }),
  ];
  return (
    <Box role="group" aria-label={t('end.cash')} sx={{ ...card, p: 2 }}>
      <Typography variant="h2">{t('end.cash')}</Typography>
      <Typography variant="figure" component="p" sx={{ my: 0.5, fontSize: '2.25rem' }}>
        {format.money(toHandIn)}
      </Typography>
      <Typography sx={{ color: color.textSecondary }}>{notes.filter(Boolean).join(' · ')}</Typography>
    </Box>
  );
}

/** A day that was ended in the small hours, or too soon, is checked again once more stops have been done. */
function dueAfterEnding({ shift: { ended_at }, stops, checklists }: DriverDay) {
  const isLater = (instant: string | null) => ended_at && instant && instant > ended_at;
  if (!stops.some(({ pod_at }) => isLater(pod_at))) return undefined;
  return checklists?.find(
    ({ mandatory_end, done }) =>
      mandatory_end && !done.some(({ stage, at }) => stage === 'end' && isLater(at)),
  );
}

/** What to hand back at the depot, and the end of the shift. */
export function EndOfDayScreen({ day }: { day: DriverDay }) {
  const { t } = useTranslation('driver');
  const format = useDayFormats();
  const { unsent } = usePhoneState();
  const { record, isSaving, hasFailed } = useRecord();
  const { ended_at } = day.shift;
  const open = day.stops.filter(isOpen).length;
  const leftovers = listLeftovers(day);

  function toLine({ job_id, do_number, parcel_count: count, why, items }: Leftover): Line {
    const names = items?.map((item) =>
      t('end.item', { quantity: item.rejected?.quantity, name: nameOfItem(item) }),
    );
    const text = [t(`end.why.${why}`), ...(names ?? [])].join('\n');
    return { key: job_id, code: do_number, text, figure: !items && t('stop.parcels', { count }) };
  }
  const payments = day.payments.map(({ do_number, amount, method }, index) => ({
    key: String(index),
    code: do_number ?? t('notices.aJob'),
    text: t(`domain:cash.methods.${method}`),
    figure: format.money(amount),
  }));

  const dueAgain = dueAfterEnding(day);
  const due = dueAgain ?? dueChecklist(day, 'end');
  const ending = due ? (
    <MainButton href={hrefOf({ screen: 'end-check', id: due.id })}>
      {t('checks.before', { name: due.name })}
    </MainButton>
  ) : (
    <>
      {hasFailed && <NotStoredAlert />}
      <MainButton
        disabled={isSaving}
        onClick={() => record({ kind: 'end_day', job_id: null, payload: { date: day.date } })}
      >
        {t('end.confirm')}
      </MainButton>
    </>
  );
  const ended = ended_at && (
    <Alert severity="success">{t('end.ended', { time: format.time(ended_at) })}</Alert>
  );

  return (
    <Screen
      title={t('end.title')}
      subtitle={t('end.progress', { done: day.stops.length - open, count: day.stops.length })}
      onBack={goBack}
      actions={(!dueAgain && ended) || ending}
    >
      {open > 0 && <Alert severity="warning">{t('end.open', { count: open })}</Alert>}
      {unsent > 0 && <Alert severity="warning">{t('end.unsent', { count: unsent })}</Alert>}
      <Cash day={day} />
      {leftovers.length === 0 && <Alert severity="success">{t('end.empty')}</Alert>}
      <LineList title={t('end.parcels')} lines={leftovers.map(toLine)} />
      <LineList title={t('end.payments')} lines={payments} />
    </Screen>
  );
}
