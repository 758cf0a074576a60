import { useDateFormats } from '@kerbside/platform';
import { useTranslation } from 'react-i18next';
import { DayHeader } from '../day/day-header';
import { OnDay } from '../day/on-day';
import { SheetExportButton } from '../export/sheet-export-button';
import { useExportCashUpMutation, useGetCashUpQuery } from '../generated/endpoints';
import { CashUp } from './cash-up';
import { UnsettledDays } from './unsettled-days';

function CashUpExport({ date }: { date: string }) {
  const { t } = useTranslation('mf-jobs');
  const dates = useDateFormats();
  const { currentData } = useGetCashUpQuery({ date });
  const [exportCashUp] = useExportCashUpMutation();
  return (
    <SheetExportButton
      title={t('export.cashUp', { date: dates.date(date) })}
      disabled={!currentData?.data.drivers.length}
      start={({ format }) => exportCashUp({ body: { data: { format, date } } })}
    />
  );
}

export function CashUpPage() {
  return (
    <OnDay>
      {(date) => (
        <>
          <DayHeader view="cods" date={date} actions={<CashUpExport date={date} />} />
          <UnsettledDays date={date} />
          <CashUp key={date} date={date} />
        </>
      )}
    </OnDay>
  );
}
