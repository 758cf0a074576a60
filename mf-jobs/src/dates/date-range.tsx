import { isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import { useToday } from '@kerbside/platform';
import { Box, color, InputBase, Select } from '@kerbside/ui';
import { type Ref, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { type Dates, datePresets } from './date-presets';

/** A date from the address that makes no sense is passed over. */
export const readDate = (given: string | null | undefined) =>
  given && isCalendarDate(given) ? given : undefined;

interface DateEndProps {
  label: string;
  value: string;
  isInvalid: boolean;
  inputRef?: Ref<HTMLInputElement>;
  onChange(date: string): void;
}

function DateEnd({ label, value, isInvalid, inputRef, onChange }: DateEndProps) {
  // A date passes through blanks and years such as 0020 while it is typed.
  const [typed, setTyped] = useState<string>();
  return (
    <InputBase
      type="date"
      value={typed ?? value}
      error={isInvalid}
      inputRef={inputRef}
      inputProps={{ 'aria-label': label, max: '2999-12-31' }}
      onChange={({ target }) => {
        setTyped(target.value);
        if (!target.value || isCalendarDate(target.value)) onChange(target.value);
      }}
      onBlur={() => setTyped(undefined)}
      sx={{ width: 140 }}
    />
  );
}

interface DateRangeProps extends Partial<Dates> {
  /** Whose dates they are, where that is not plain. */
  label?: string;
  /** Either end, or both, may be left blank. */
  mayBeOpen?: boolean;
  /** A blank end is empty text. */
  onChange(change: Partial<Dates>): void;
}

const row = { display: 'flex', alignItems: 'center', gap: 1 } as const;

/** Two dates, and the usual ranges by name. */
export function DateRange({ from = '', to = '', label, mayBeOpen, onChange }: DateRangeProps) {
  const { t } = useTranslation('mf-jobs');
  const firstInput = useRef<HTMLInputElement>(null);
  const presets = [...(mayBeOpen ? [{ name: 'any', from: '', to: '' }] : []), ...datePresets(useToday())].map(
    ({ name, from, to, ...words }) => ({ dates: { from, to }, label: t(`dates.presets.${name}`, words) }),
  );
  const [picked, setPicked] = useState<string>();
  const matching = presets
    .filter(({ dates }) => dates.from === from && dates.to === to)
    .map((each) => each.label);
  const custom = t('dates.presets.custom');
  const isBackward = Boolean(from && to && from > to);

  function choose(chosen: string) {
    setPicked(chosen);
    const preset = presets.find((each) => each.label === chosen);
    if (preset) onChange(preset.dates);
    else firstInput.current?.focus();
  }

  const end = (name: keyof Dates, value: string) => ({
    label: t(`dates.${name}`),
    value,
    isInvalid: isBackward,
    onChange: (date: string) => (date || mayBeOpen) && onChange({ [name]: date }),
  });

  return (
    <Box sx={{ ...row, flexWrap: 'wrap', color: color.textSecondary }}>
      {label}
      <Select
        aria-label={label ?? t('dates.label')}
        options={[...presets.map((each) => each.label), custom].map((value) => ({ value, label: value }))}
        value={[...matching, custom].find((each) => each === picked) ?? matching[0] ?? custom}
        onChange={({ target }) => choose(target.value)}
        sx={{ width: 128 }}
      />
      <Box sx={row}>
        <DateEnd {...end('from', from)} inputRef={firstInput} />
        <span aria-hidden>–</span>
        <DateEnd {...end('to', to)} />
      </Box>
    </Box>
  );
}
