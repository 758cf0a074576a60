import { type ComponentProps, useId } from 'react';
import { Checkbox } from '../controls/checkbox';

/** A checkbox whose whole cell takes the click. */
export function CheckboxTarget(props: ComponentProps<typeof Checkbox>) {
  const id = useId();
  return (
    <label htmlFor={id}>
      <Checkbox {...props} id={id} />
    </label>
  );
}
