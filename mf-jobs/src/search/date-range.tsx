import { isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import { Box, color, InputBase } from '@kerbside/ui';
import { useEffect, useRef } from 'react';
import { useTranslation } from 'react-i18next';

interface DateEndProps {
  label: string;
  date: string | undefined;
  isInvalid: boolean;
  onChange(date: string | null): void;
}

function DateEnd({ label, date = '', isInvalid, onChange }: DateEndProps) {
  const input = useRef<HTMLInputElement>(null);
  // Left uncontrolled, so that a half-typed year is not reset.
  useEffect(() => {
    if (input.current && input.current.value !== date) input.current.value = date;
  }, [date]);

  return (
    <InputBase
      type="date"
      inputRef={input}
      error={isInvalid}
      inputProps={{ 'aria-label': label, max: '2999-12-31' }}
      onChange={({ target: { value } }) => {
        if (!value || isCalendarDate(value)) onChange(value || null);
      }}
      sx={{ width: 144 }}
    />
  );
}

interface DateRangeProps {
  from: string | undefined;
  to: string | undefined;
  isInvalid: boolean;
  onChange(change: { from?: string | null; to?: string | null }): void;
}

/** Either end may be left open. */
export function DateRange({ from, to, isInvalid, onChange }: DateRangeProps) {
  const { t } = useTranslation('mf-jobs');
  return (
    <Box sx={{ display: 'flex', alignItems: 'center', gap: 1, color: color.textSecondary }}>
      <DateEnd
        label={t('search.from')}
        date={from}
        isInvalid={isInvalid}
        onChange={(date) => onChange({ from: date })}
      />
      <span aria-hidden>–</span>
      <DateEnd
        label={t('search.to')}
        date={to}
        isInvalid={isInvalid}
        onChange={(date) => onChange({ to: date })}
      />
    </Box>
  );
}
