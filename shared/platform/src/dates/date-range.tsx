import { isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import { Box, color, InputBase } from '@kerbside/ui';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';

/** A date from the address that makes no sense is passed over. */
export const readDate = (given: string | null) => (given && isCalendarDate(given) ? given : undefined);

function DateInput({
  label,
  value,
  onChange,
}: {
  label: string;
  value: string;
  onChange(date: string): void;
}) {
  // A date passes through blanks and years such as 0020 while it is typed.
  const [typed, setTyped] = useState<string>();
  return (
    <Box component="label" sx={{ display: 'flex', alignItems: 'center', gap: 1, color: color.textSecondary }}>
      {label}
      <InputBase
        type="date"
        value={typed ?? value}
        inputProps={{ max: '2999-12-31' }}
        onChange={({ target }) => {
          setTyped(target.value);
          if (!target.value || isCalendarDate(target.value)) onChange(target.value);
        }}
        onBlur={() => setTyped(undefined)}
        sx={{ width: 136 }}
      />
    </Box>
  );
}

interface DateRangeProps {
  from?: string;
  to?: string;
  onChange(change: { from?: string; to?: string }): void;
}

export function DateRange({ from = '', to = '', onChange }: DateRangeProps) {
  const { t } = useTranslation('platform');
  return (
    <>
      <DateInput label={t('dates.from')} value={from} onChange={(date) => onChange({ from: date })} />
      <DateInput label={t('dates.to')} value={to} onChange={(date) => onChange({ to: date })} />
    </>
  );
}
