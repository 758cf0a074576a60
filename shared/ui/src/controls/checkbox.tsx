import { styled } from '@mui/material/styles';
import type { ComponentProps } from 'react';
import { color, radius } from '../theme/tokens';

const Input = styled('input')({
  flexShrink: 0,
  width: 16,
  height: 16,
  margin: 0,
  cursor: 'pointer',
  '&:disabled': { cursor: 'default', opacity: 0.5 },
  '@media (forced-colors: none)': {
    appearance: 'none',
    display: 'inline-grid',
    border: `1px solid ${color.inputBorder}`,
    borderRadius: radius.chip,
    backgroundColor: color.surface,
    '&:checked, &:indeterminate': {
      borderColor: color.accent,
      backgroundColor: color.accent,
      '&::before': { content: '""', backgroundColor: color.onAccent },
    },
    '&:checked::before': { clipPath: 'polygon(14% 53%, 24% 43%, 41% 59%, 76% 23%, 86% 33%, 41% 79%)' },
    '&:indeterminate::before': { clipPath: 'inset(6px 3px)' },
  },
});

type CheckboxProps = Omit<ComponentProps<'input'>, 'type' | 'ref'> & { indeterminate?: boolean };

/** One plain element, because a table draws dozens of them on every scroll. */
export function Checkbox({ indeterminate = false, ...props }: CheckboxProps) {
  return (
    <Input
      {...props}
      type="checkbox"
      ref={(input) => {
        if (input) input.indeterminate = indeterminate;
      }}
    />
  );
}
