import { monthBefore, monthOf } from '@kerbside/domain/pricing/billing-months';
import { useToday } from '@kerbside/platform';
import { DateEnds } from '@kerbside/platform/date-range';
import { Box, SegmentedControl } from '@kerbside/ui';
import { useInvoiceWords } from '../use-invoice-words';

interface Period {
  from: string;
  to: string;
}

export const usualPeriods = (today: string) => ({ lastMonth: monthBefore(today), thisMonth: monthOf(today) });

export function PeriodPicker({ period, onChange }: { period: Period; onChange(period: Period): void }) {
  const { t } = useInvoiceWords();
  const usual = Object.entries(usualPeriods(useToday()));
  return (
    <Box sx={{ display: 'flex', flexWrap: 'wrap', alignItems: 'center', gap: 1 }}>
      <SegmentedControl
        label={t('new.period')}
        options={usual.map(([value]) => ({ value, label: t(`new.${value}`) }))}
        value={usual.find(([, { from, to }]) => from === period.from && to === period.to)?.[0] ?? ''}
        onChange={(chosen) => onChange(usual.find(([name]) => name === chosen)?.[1] ?? period)}
      />
      {/* A date that is blanked keeps its value, as a period has both ends. */}
      <DateEnds
        {...period}
        onChange={({ from, to }) => onChange({ from: from || period.from, to: to || period.to })}
      />
    </Box>
  );
}
