import InputBase, { type InputBaseProps } from '@mui/material/InputBase';
import { ChevronDown } from 'lucide-react';
import { color } from '../theme/tokens';

export interface SelectOption {
  value: string;
  label: string;
}

type SelectProps = InputBaseProps & { options: readonly SelectOption[] };

const styles = {
  padding: 0,
  '& select': {
    appearance: 'none',
    height: 'auto',
    alignSelf: 'stretch',
    padding: '0 30px 0 10px',
    textOverflow: 'ellipsis',
    cursor: 'pointer',
  },
  '& option': { backgroundColor: color.surface, color: color.text },
  '& > .lucide': { position: 'absolute', right: 8, pointerEvents: 'none' },
};

/** A native select, so that typing jumps to an option and a phone shows its own picker. */
export function Select({ options, inputProps, 'aria-label': label, sx, ...props }: SelectProps) {
  const children = options.map((option) => (
    <option key={option.value} value={option.value}>
      {option.label}
    </option>
  ));
  return (
    <InputBase
      {...props}
      // InputBase takes any tag, though its type knows only the two for text.
      inputComponent={'select' as 'input'}
      inputProps={{ 'aria-label': label, ...inputProps, type: undefined, children }}
      endAdornment={<ChevronDown aria-hidden />}
      sx={[styles, ...(Array.isArray(sx) ? sx : [sx])]}
    />
  );
}
