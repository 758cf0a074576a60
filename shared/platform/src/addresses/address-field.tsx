import type { AddressSuggestion } from '@kerbside/domain/addresses/suggestion';
import { Box, color, hairline, radius, TextField } from '@kerbside/ui';
import { useField } from 'formik';
import { type ComponentProps, type KeyboardEvent, useId, useState } from 'react';
import { comboboxProps, moveHighlight, SuggestionList } from './suggestion-list';
import { useAddressSuggestions } from './use-address-suggestions';

type AddressFieldProps = Omit<ComponentProps<typeof TextField>, 'type' | 'autoComplete'> & {
  /** Called after the chosen address has been written to the field, to fill others such as the postal code. */
  onChoose?(suggestion: AddressSuggestion): void;
};

/** A text field that offers addresses as they are typed. Any text is accepted, and none is changed unasked. */
export function AddressField({ onChoose, sx, inputProps, ...field }: AddressFieldProps) {
  const listId = useId();
  const [{ value }, , { setValue }] = useField<string | null | undefined>(field.name);
  const [isOpen, setIsOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const { suggestions } = useAddressSuggestions(isOpen ? (value ?? '') : '');

  function show(open: boolean) {
    setIsOpen(open);
    setActive(-1);
  }

  function choose(suggestion: AddressSuggestion) {
    void setValue(suggestion.label);
    show(false);
    onChoose?.(suggestion);
  }

  function onKeyDown(event: KeyboardEvent) {
    const next = moveHighlight(event, suggestions.length, active);
    const highlighted = suggestions[active];
    if (next !== null) setActive(next);
    else if (event.key === 'Enter' && highlighted) choose(highlighted);
    else if (event.key === 'Escape' && suggestions.length > 0) show(false);
    else return;
    // The form must not submit, nor its dialog close.
    event.preventDefault();
    event.stopPropagation();
  }

  return (
    <Box
      onChange={() => show(true)}
      onBlur={() => show(false)}
      onKeyDown={onKeyDown}
      sx={[{ position: 'relative', minWidth: 0 }, ...(Array.isArray(sx) ? sx : [sx])]}
    >
      <TextField
        {...field}
        autoComplete="off"
        inputProps={{ ...inputProps, ...comboboxProps(listId, suggestions.length, active) }}
      />
      {suggestions.length > 0 && (
        <Box
          sx={{
            position: 'absolute',
            top: '100%',
            insetInline: 0,
            zIndex: 2,
            mt: 0.5,
            p: 0.5,
            bgcolor: color.surface,
            border: hairline,
            borderRadius: radius.control,
          }}
        >
          <SuggestionList id={listId} suggestions={suggestions} active={active} onChoose={choose} />
        </Box>
      )}
    </Box>
  );
}
