import { isCalendarDate } from '@kerbside/domain/dates/calendar-date';
import { type Dates, datePresets } from '@kerbside/domain/dates/date-presets';
import { useToday } from '@kerbside/platform';
import { Box, color, InputBase, Select } from '@kerbside/ui';
import { type Ref, useRef, useState } from 'react';
import { useTranslation } from 'react-i18next';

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

interface DateEndsProps extends Partial<Dates> {
  /** Either end, or both, may be left blank. */
  mayBeOpen?: boolean;
  firstRef?: Ref<HTMLInputElement>;
  /** A blank end is empty text. */
  onChange(change: Partial<Dates>): void;
}

const row = { display: 'flex', alignItems: 'center', gap: 1, color: color.textSecondary } as const;

/** The two dates alone, for a screen with presets of its own. */
export function DateEnds({ from = '', to = '', mayBeOpen, firstRef, onChange }: DateEndsProps) {
  const { t } = useTranslation('platform');
  const end = (name: keyof Dates, value: string) => ({
    label: t(`dates.${name}`),
    value,
    isInvalid: Boolean(from && to && from > to),
    onChange: (date: string) => (date || mayBeOpen) && onChange({ [name]: date }),
  });
  return (
    <Box sx={row}>
      <DateEnd {...end('from', from)} inputRef={firstRef} />
      <span aria-hidden>–</span>
      <DateEnd {...end('to', to)} />
    </Box>
  );
}

interface DateRangeProps extends Omit<DateEndsProps, 'firstRef'> {
  /** Whose dates they are, where that is not plain. */
  label?: string;
}

const ANY_DATE = { name: 'any', from: '', to: '' };

/** Two dates, and the usual ranges by name. */
export function DateRange({ label, ...ends }: DateRangeProps) {
  const { t } = useTranslation('platform');
  const firstInput = useRef<HTMLInputElement>(null);
  const presets = [...(ends.mayBeOpen ? [ANY_DATE] : []), ...datePresets(useToday())].map(
    ({ name, from, to, ...words }) => ({ from, to, title: t(`dates.presets.${name}`, words) }),
  );
  const custom = t('dates.presets.custom');
  const fitting = presets.filter(({ from, to }) => from === (ends.from ?? '') && to === (ends.to ?? ''));
  const titles = [...fitting.map(({ title }) => title), custom];
  // Several names may fit the same dates, and the one that was chosen stays.
  const [chosen, setChosen] = useState<string>();

  function choose(title: string) {
    setChosen(title);
    const preset = presets.find((each) => each.title === title);
    if (preset) ends.onChange({ from: preset.from, to: preset.to });
    else firstInput.current?.focus();
  }

  return (
    <Box sx={{ ...row, flexWrap: 'wrap' }}>
      {label}
      <Select
        aria-label={label ?? t('dates.label')}
        options={[...presets.map(({ title }) => title), custom].map((value) => ({ value, label: value }))}
        value={titles.find((title) => title === chosen) ?? titles[0]}
        onChange={({ target }) => choose(target.value)}
        sx={{ width: 128 }}
      />
      <DateEnds {...ends} firstRef={firstInput} />
    </Box>
  );
}
