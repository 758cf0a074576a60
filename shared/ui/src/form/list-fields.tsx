import Autocomplete, { createFilterOptions } from '@mui/material/Autocomplete';
import Box from '@mui/material/Box';
import IconButton from '@mui/material/IconButton';
import InputBase from '@mui/material/InputBase';
import { useField } from 'formik';
import { Check, ChevronDown, X } from 'lucide-react';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import type { SelectOption } from '../controls/select';
import { color, radius } from '../theme/tokens';
import { FieldFrame, type FieldProps } from './field-frame';

const MAX_SHOWN_OPTIONS = 200;
const NONE: string[] = [];

const chip = {
  display: 'inline-flex',
  alignItems: 'center',
  maxWidth: '100%',
  pl: 1,
  typography: 'body2',
  borderRadius: radius.chip,
  backgroundColor: color.hover,
  overflowWrap: 'anywhere',
} as const;

const chevron = { position: 'absolute', top: 7, right: 8, pointerEvents: 'none' } as const;

type ListFieldProps = FieldProps & { placeholder?: string };

function ListField(props: ListFieldProps & { options: readonly SelectOption[]; isFree: boolean }) {
  const { options, isFree, placeholder } = props;
  const { t } = useTranslation('ui');
  const [{ value = NONE }, { touched, error }, { setValue }] = useField<string[] | undefined>(props.name);
  const labels = useMemo(() => new Map(options.map(({ value, label }) => [value, label])), [options]);
  const choices = useMemo(() => [...labels.keys()], [labels]);
  const labelOf = (entry: string) => labels.get(entry) ?? entry;

  function change(entries: string[]) {
    const typed = entries.flatMap((entry) => (value.includes(entry) ? entry : entry.split(',')));
    void setValue(isFree ? [...new Set(typed.flatMap((entry) => entry.trim() || []))] : entries);
  }

  return (
    <FieldFrame {...props} error={touched ? [error].flat().find(Boolean) : undefined}>
      {({ id, disabled, required, 'aria-describedby': describedBy, ...control }) => (
        <Autocomplete
          id={id}
          multiple
          freeSolo={isFree}
          // What was typed and not entered is kept on leaving, so that Save does not lose it.
          autoSelect={isFree}
          autoHighlight={!isFree}
          disableClearable
          disableCloseOnSelect={!isFree}
          disabled={disabled}
          options={choices}
          value={value}
          onChange={(_event, entries) => change(entries)}
          getOptionLabel={labelOf}
          filterOptions={createFilterOptions({ limit: MAX_SHOWN_OPTIONS })}
          noOptionsText={t('noMatches.title')}
          slotProps={{ paper: { sx: { mt: 0.5, typography: 'body2' } }, listbox: { sx: { py: 0.5 } } }}
          renderOption={({ key: _key, ...option }, entry, { selected }) => (
            <li key={entry} {...option} style={{ gap: 8, minHeight: 32, paddingInline: 10 }}>
              <Check aria-hidden size={16} style={{ flexShrink: 0, opacity: Number(selected) }} />
              {labelOf(entry)}
            </li>
          )}
          renderValue={(entries, itemProps) =>
            entries.map((entry, index) => {
              const {
                key: _key,
                onDelete,
                disabled: _disabled,
                className: _class,
                ...item
              } = itemProps({ index });
              return (
                <Box key={entry} {...item} sx={chip}>
                  {labelOf(entry)}
                  <IconButton
                    size="small"
                    tabIndex={-1}
                    disabled={disabled}
                    aria-label={t('removeEntry', { name: labelOf(entry) })}
                    onClick={onDelete}
                  >
                    <X />
                  </IconButton>
                </Box>
              );
            })
          }
          renderInput={({ slotProps: { input, htmlInput } }) => (
            <InputBase
              {...control}
              {...input}
              disabled={disabled}
              endAdornment={!isFree && <ChevronDown aria-hidden style={chevron} />}
              placeholder={value.length === 0 ? placeholder : undefined}
              inputProps={{ ...htmlInput, 'aria-describedby': describedBy, 'aria-required': required }}
              sx={{ flexWrap: 'wrap', gap: 0.5, py: '3px', pr: 3.5, '&& input': { py: 0, height: 24 } }}
            />
          )}
        />
      )}
    </FieldFrame>
  );
}

/** Any number of the options, found by typing. Its value is a list of their values. */
export function MultiSelectField(props: ListFieldProps & { options: readonly SelectOption[] }) {
  return <ListField {...props} isFree={false} />;
}

/** Words of the user's own, each ended by Enter or parted by commas. Its value is a list of text. */
export function TagsField({
  suggestions = NONE,
  ...props
}: ListFieldProps & { suggestions?: readonly string[] }) {
  const options = useMemo(() => suggestions.map((value) => ({ value, label: value })), [suggestions]);
  return <ListField {...props} options={options} isFree />;
}
