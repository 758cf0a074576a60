import { MAX_FILTER_TEXT } from '@kerbside/domain/job-views/job-filters';
import { Box, Button, color, InputBase, type SelectOption, Typography } from '@kerbside/ui';
import { Check } from 'lucide-react';
import { useId, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MenuRow } from '../menu-row';
import type { FieldFilter } from './filter-params';

interface FilterValueProps {
  filter: FieldFilter;
  label: string;
  choices: SelectOption[] | undefined;
  value: string;
  onApply(value: string): void;
}

/** Asks for one filter's value: from a list, or typed. */
export function FilterValue({ filter, label, choices, value, onApply }: FilterValueProps) {
  const { t } = useTranslation('mf-jobs');
  const id = useId();
  const [text, setText] = useState(value);

  if (choices) {
    return (
      <Box role="group" aria-label={label} sx={{ py: 0.5 }}>
        {choices.map((choice, index) => (
          <MenuRow
            key={choice.value}
            autoFocus={index === 0}
            aria-pressed={choice.value === value}
            onClick={() => onApply(choice.value)}
          >
            <Check aria-hidden visibility={choice.value === value ? undefined : 'hidden'} />
            <span>{choice.label}</span>
          </MenuRow>
        ))}
      </Box>
    );
  }

  return (
    <Box
      component="form"
      onSubmit={(event) => {
        event.preventDefault();
        onApply(text.trim());
      }}
      sx={{ display: 'grid', gap: 0.75, p: 1.5 }}
    >
      <Typography component="label" htmlFor={id} variant="subtitle2">
        {label}
      </Typography>
      <Box sx={{ display: 'flex', gap: 1 }}>
        <InputBase
          id={id}
          autoFocus
          value={text}
          inputProps={{ maxLength: MAX_FILTER_TEXT, 'aria-describedby': `${id}-hint` }}
          onChange={(event) => setText(event.target.value)}
          sx={{ flex: 1 }}
        />
        <Button type="submit">{t('filters.apply')}</Button>
      </Box>
      <Typography id={`${id}-hint`} variant="caption" sx={{ color: color.textSecondary }}>
        {t(`filters.match.${filter.match}`)}
      </Typography>
    </Box>
  );
}
