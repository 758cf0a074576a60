import type { ChecklistItem } from './checklist';

type Translate = (key: string, params?: Record<string, string | number>) => string;

/** A value as it is read, with a number's unit. Pass and Fail are results, and have no value of their own. */
export function wordValue({ type, unit }: Pick<ChecklistItem, 'type' | 'unit'>, value: string): string {
  return type === 'pass_fail' || !value ? '' : `${value} ${unit}`.trim();
}

/** Blank for an item that has no passing range. */
export function wordRange(
  t: Translate,
  { min, max, unit }: Pick<ChecklistItem, 'min' | 'max' | 'unit'>,
): string {
  const withUnit = (bound: number) => `${bound} ${unit}`.trim();
  if (max === null) return min === null ? '' : t('domain:checks.range.min', { min: withUnit(min) });
  if (min === null) return t('domain:checks.range.max', { max: withUnit(max) });
  return t('domain:checks.range.both', { min, max: withUnit(max) });
}
