import { styled } from '@mui/material/styles';
import { useId } from 'react';
import { color, focusRing, hairline, radius } from '../theme/tokens';

const Group = styled('div')(({ theme }) => ({
  ...theme.typography.subtitle2,
  display: 'inline-flex',
  flexShrink: 0,
  padding: 2,
  borderRadius: radius.control,
  backgroundColor: color.hover,
  '& label': {
    position: 'relative',
    flex: '1 0 auto',
    padding: '3px 10px',
    border: '1px solid transparent',
    borderRadius: radius.chip,
    color: color.textSecondary,
    textAlign: 'center',
    '&:hover': { color: color.text },
    '&[data-checked=true]': { border: hairline, color: color.text, backgroundColor: color.surface },
    '&:has(:focus-visible)': focusRing,
  },
  '& input': {
    position: 'absolute',
    inset: 0,
    width: '100%',
    height: '100%',
    margin: 0,
    opacity: 0,
    cursor: 'pointer',
  },
}));

interface SegmentedControlProps<Value extends string> {
  label: string;
  options: readonly { value: Value; label: string }[];
  value: Value;
  onChange(value: Value): void;
}

/** A few views of one thing, side by side. They are radio buttons, so the arrow keys move between them. */
export function SegmentedControl<Value extends string>({
  label,
  options,
  value,
  onChange,
}: SegmentedControlProps<Value>) {
  const name = useId();
  return (
    <Group role="radiogroup" aria-label={label}>
      {options.map((option) => (
        <label key={option.value} data-checked={option.value === value}>
          <input
            type="radio"
            name={name}
            checked={option.value === value}
            onChange={() => onChange(option.value)}
          />
          {option.label}
        </label>
      ))}
    </Group>
  );
}
