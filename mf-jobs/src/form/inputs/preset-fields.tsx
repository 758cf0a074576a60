import { SelectField, TextField } from '@kerbside/ui';
import { useField } from 'formik';
import { useId } from 'react';
import type { InputProps } from './typed-input';

interface ChoiceFieldProps extends InputProps {
  choices: readonly string[];
  /** What to call no choice. */
  blank?: string;
}

/** One of some texts. What the field holds or held is offered too: it may be older than the list. */
export function ChoiceField({ choices, blank = '', ...props }: ChoiceFieldProps) {
  const [{ value }, { initialValue }] = useField<string | undefined>(props.name);
  const texts = new Set(['', ...choices, initialValue ?? '', value ?? '']);
  return (
    <SelectField {...props} options={[...texts].map((text) => ({ value: text, label: text || blank }))} />
  );
}

/** Any text, with some to pick from. */
export function SuggestingField({
  suggestions,
  ...props
}: InputProps & { suggestions: readonly string[]; autoFocus?: boolean }) {
  const list = useId();
  const [, { initialValue }] = useField<string | undefined>(props.name);
  // A single line would lose the breaks of a text that came from elsewhere.
  if (initialValue?.includes('\n')) return <TextField {...props} multiline />;
  return (
    <>
      <TextField {...props} autoComplete="off" inputProps={{ list }} />
      <datalist id={list}>
        {suggestions.map((suggestion) => (
          <option key={suggestion} value={suggestion} />
        ))}
      </datalist>
    </>
  );
}
