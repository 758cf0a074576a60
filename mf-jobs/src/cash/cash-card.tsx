import { OUTSTANDING_CASH_DAYS } from '@kerbside/domain/cash/cash-up';
import { links, type SlotData, useDateFormats } from '@kerbside/platform';
import { HomeCard } from '@kerbside/platform/home-card';
import { Banknote } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useGetOutstandingCashQuery } from '../generated/endpoints';
import { useMoney } from './use-money';

/** On Home: what drivers still hold. It leads to the oldest day that is not settled. */
export function CashCard({ date }: SlotData['home-card']) {
  const { t } = useTranslation('mf-jobs', { keyPrefix: 'cash.outstanding' });
  const { currentData, error } = useGetOutstandingCashQuery({ date });
  const money = useMoney();
  const formats = useDateFormats();
  const { amount = 0, drivers, days } = currentData?.data ?? {};
  const oldest = days?.[0]?.date ?? date;
  const isOverdue = oldest < date;
  return (
    <HomeCard
      title={t('title')}
      icon={Banknote}
      tone={isOverdue ? 'late' : 'underWay'}
      count={drivers}
      figure={drivers ? money.text(amount) : undefined}
      detail={
        drivers
          ? t(isOverdue ? 'since' : 'today', { count: drivers, date: formats.date(oldest) })
          : t('none', { days: OUTSTANDING_CASH_DAYS })
      }
      error={error}
      to={links.dayCods(oldest)}
    />
  );
}
