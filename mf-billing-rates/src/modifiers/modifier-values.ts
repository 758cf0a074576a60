import type { Modifier, Unit } from '@kerbside/domain/pricing/rate-card';
import { measureValues, readMeasure } from '../rules/measure-fields';
import { readFigure, readNeededFigure, typedFigure } from '../rules/typed-figures';

export function modifierValues(modifier: Modifier | undefined, weightUnit: Unit) {
  return {
    name: modifier?.name ?? '',
    granularity: modifier?.granularity ?? 'per_job',
    calculation: modifier?.calculation ?? 'amount',
    value: typedFigure(modifier?.value),
    lookup_table_id: modifier?.lookup_table_id ?? '',
    tags: modifier?.tags ?? [],
    measure: measureValues(modifier?.measure, weightUnit),
    has_range: Boolean(modifier?.range),
    range: { min: typedFigure(modifier?.range?.min ?? 0), max: typedFigure(modifier?.range?.max) },
  };
}
export type ModifierValues = ReturnType<typeof modifierValues>;

export const CALCULATIONS_OF = {
  per_job: ['amount', 'percentage', 'multiplier'],
  per_unit: ['amount'],
  per_period: ['amount', 'percentage'],
} as const;

/** Leaves out what the chosen granularity hides. */
export function readModifier(values: ModifierValues): Omit<Modifier, 'id'> {
  const { granularity, has_range, range } = values;
  const isOfJobs = granularity !== 'per_period';
  const lookup_table_id = (isOfJobs && values.lookup_table_id) || null;
  const isMeasured = granularity === 'per_unit' || (isOfJobs && has_range);
  return {
    name: values.name.trim(),
    granularity,
    calculation: values.calculation,
    value: lookup_table_id ? null : readNeededFigure(values.value),
    lookup_table_id,
    tags: isOfJobs ? values.tags : [],
    measure: isMeasured ? readMeasure(values.measure) : null,
    range: has_range ? { min: readNeededFigure(range.min), max: readFigure(range.max) } : null,
  };
}
