import type { SelectOption } from '@kerbside/ui';

/** A chosen group or vehicle may since have been deleted, and would otherwise show as its id. */
export const withChosen = (options: readonly SelectOption[], chosen: string[], label: string) => [
  ...options,
  ...chosen.filter((id) => !options.some(({ value }) => value === id)).map((value) => ({ value, label })),
];
