import { styled } from '@mui/material/styles';
import type { ComponentProps } from 'react';

const Input = styled('input')({ width: 16, height: 16, margin: 0, flexShrink: 0, cursor: 'pointer' });

type CheckboxProps = Omit<ComponentProps<'input'>, 'type' | 'ref'> & { indeterminate?: boolean };

/** The browser's own checkbox: a table draws dozens of them on every scroll. */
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
