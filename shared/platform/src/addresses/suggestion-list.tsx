import type { AddressSuggestion } from '@kerbside/domain/addresses/suggestion';
import { Box, color, radius, Typography } from '@kerbside/ui';
import type { KeyboardEvent } from 'react';
import { useTranslation } from 'react-i18next';

interface SuggestionListProps {
  id: string;
  suggestions: AddressSuggestion[];
  /** The highlighted suggestion, or -1. */
  active: number;
  onChoose(suggestion: AddressSuggestion, index: number): void;
}

/** What makes an input the combobox of a `SuggestionList`. */
export function comboboxProps(listId: string, count: number, active: number) {
  return {
    role: 'combobox',
    'aria-autocomplete': 'list',
    'aria-expanded': count > 0,
    'aria-controls': count > 0 ? listId : undefined,
    'aria-activedescendant': active >= 0 && active < count ? `${listId}-${active}` : undefined,
  } as const;
}

/** The highlight after an arrow key, or null for any other key. */
export function moveHighlight({ key }: KeyboardEvent, count: number, active: number): number | null {
  if (count === 0) return null;
  if (key === 'ArrowDown') return (active + 1) % count;
  return key === 'ArrowUp' ? (active <= 0 ? count : active) - 1 : null;
}

export function SuggestionList({ id, suggestions, active, onChoose }: SuggestionListProps) {
  const { t } = useTranslation('platform');
  return (
    <Box
      id={id}
      role="listbox"
      aria-label={t('addresses.suggestions')}
      // The focus stays in the input.
      onMouseDown={(event) => event.preventDefault()}
    >
      {suggestions.map((suggestion, index) => (
        <Box
          key={`${suggestion.label} ${suggestion.lat} ${suggestion.lng}`}
          id={`${id}-${index}`}
          role="option"
          aria-selected={index === active}
          onClick={() => onChoose(suggestion, index)}
          sx={{
            display: 'flex',
            alignItems: 'baseline',
            justifyContent: 'space-between',
            gap: 1,
            px: 1,
            py: 0.75,
            borderRadius: radius.chip,
            cursor: 'pointer',
            overflowWrap: 'anywhere',
            '&:hover': { bgcolor: color.hover },
            '&[aria-selected=true]': { bgcolor: color.selected },
          }}
        >
          {suggestion.label}
          {suggestion.precision !== 'house' && (
            <Typography variant="caption" sx={{ flex: 'none', color: color.textSecondary }}>
              {t(`addresses.precisions.${suggestion.precision}`)}
            </Typography>
          )}
        </Box>
      ))}
    </Box>
  );
}
