import { AppLink, links, useDateFormats, useToday } from '@kerbside/platform';
import { Alert, Box, Link, pageGutter } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { useGetOutstandingCashQuery } from '../generated/endpoints';
import { useMoney } from './use-money';

const line = { display: 'flex', flexWrap: 'wrap', columnGap: 2, rowGap: 0.5 };

/** Home's figure, day by day. It says nothing while the cash-up on show is the whole of it. */
export function UnsettledDays({ date }: { date: string }) {
  const { t } = useTranslation('mf-jobs', { keyPrefix: 'cash.outstanding' });
  const { amount = 0, days = [] } = useGetOutstandingCashQuery({ date: useToday() }).currentData?.data ?? {};
  const money = useMoney();
  const formats = useDateFormats();
  if (days.every((day) => day.date === date)) return null;
  return (
    <Alert severity="info" sx={{ mx: pageGutter, mb: 1.5, flexShrink: 0 }}>
      <Box sx={line}>
        <strong>{t('total', { amount: money.text(amount) })}</strong>{' '}
        {days.map((day) => {
          const text = t('day', { date: formats.date(day.date), amount: money.text(day.amount) });
          return day.date === date ? (
            <span key={day.date}>{text}</span>
          ) : (
            <Link key={day.date} component={AppLink} to={links.dayCods(day.date)}>
              {text}
            </Link>
          );
        })}
      </Box>
    </Alert>
  );
}
