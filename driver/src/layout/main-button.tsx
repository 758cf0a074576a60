import { Button } from '@kerbside/ui';
import type { ComponentProps } from 'react';

type MainButtonProps = Pick<
  ComponentProps<typeof Button>,
  'children' | 'color' | 'disabled' | 'href' | 'onClick' | 'startIcon'
>;

/** A screen has one at most. */
export function MainButton(props: MainButtonProps) {
  return <Button variant="contained" size="large" fullWidth {...props} />;
}
