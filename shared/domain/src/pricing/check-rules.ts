import Big from 'big.js';
import { VEHICLE_MODES } from '../roads/vehicle-modes';
import {
  type Bounds,
  foldText,
  type LookupTable,
  type Measure,
  type Modifier,
  PRICING_LIMITS,
  type RateCard,
  type Scale,
  UNITS_OF,
} from './rate-card';

/** `field` is a dotted path. Its message is the catalogue's `key`, filled with `params`. */
export interface RuleProblem {
  field: string;
  code: string;
  key: string;
  params?: Record<string, string | number>;
}

const problem = (field: string, code: string, params?: RuleProblem['params']): RuleProblem[] => [
  { field, code, key: `pricing:problems.${code}`, params },
];
const when = (isWrong: unknown, ...found: Parameters<typeof problem>) => (isWrong ? problem(...found) : []);

const { figure: MOST, decimals } = PRICING_LIMITS;
const SMALLEST = 1 / 10 ** decimals;

/** A form passes NaN for a figure that is needed and was not typed. */
function checkFigure(field: string, value: number | null, min = 0, max: number = MOST): RuleProblem[] {
  if (value === null) return [];
  if (Number.isNaN(value)) return problem(field, 'not_a_number');
  if (value < min || value > max) return problem(field, 'out_of_range', { min, max });
  return when(!new Big(value).round(decimals).eq(value), field, 'too_precise', { decimals });
}

function checkName(name: string): RuleProblem[] {
  const { nameLength: limit } = PRICING_LIMITS;
  return [
    ...when(!name.trim(), 'name', 'no_name'),
    ...when(name.length > limit, 'name', 'too_long', { limit }),
  ];
}

function checkMeasure(path: string, { variable, unit, divisor, step }: Measure): RuleProblem[] {
  const units: readonly string[] = UNITS_OF[variable];
  return [
    ...when(!units.includes(unit), `${path}.unit`, 'wrong_unit', { units: units.join(', ') }),
    ...(variable === 'dimensional_weight' ? checkFigure(`${path}.divisor`, divisor ?? Number.NaN, 1) : []),
    ...checkFigure(`${path}.step`, step, SMALLEST),
  ];
}

function checkBounds(path: string, { min, max }: Bounds): RuleProblem[] {
  return [
    ...when(Number.isNaN(min), `${path}.min`, 'blank_range'),
    ...checkFigure(`${path}.min`, min),
    ...checkFigure(`${path}.max`, max),
    ...when(max !== null && max <= min && min <= MOST, `${path}.max`, 'empty_range', { min }),
  ];
}

/** The ranges start at 0, and each starts where the one before it ends. */
function checkRanges(ranges: Scale['ranges']): RuleProblem[] {
  const { ranges: limit } = PRICING_LIMITS;
  if (ranges.length === 0) return problem('scale.ranges', 'blank_range');
  if (ranges.length > limit) return problem('scale.ranges', 'too_many', { limit });
  return ranges.flatMap((range, index) => {
    const path = `scale.ranges.${index}`;
    const end = index === 0 ? 0 : ranges[index - 1]?.max;
    // A range is not blamed for an end that is itself wrong.
    const start = typeof end === 'number' && end <= MOST ? end : Number.NaN;
    return [
      ...checkBounds(path, range),
      ...when(range.max === null && index < ranges.length - 1, `${path}.max`, 'open_too_soon'),
      ...when(range.min < start, `${path}.min`, 'overlap', { start }),
      ...when(range.min > start, `${path}.min`, index === 0 ? 'late_start' : 'gap', {
        start,
        min: range.min,
      }),
      ...when(Number.isNaN(range.price), `${path}.price`, 'blank_range'),
      ...checkFigure(`${path}.price`, range.price),
    ];
  });
}

/** A field shows only the first thing that is wrong with it. */
const firstOfEach = (problems: RuleProblem[]) =>
  problems.filter(({ field }, index) => problems.findIndex((other) => other.field === field) === index);

export function checkCard(card: Omit<RateCard, 'id'>): RuleProblem[] {
  const { scale, cod, modifier_ids } = card;
  const isSummed = card.calculation === 'per_period';
  const { modifiersPerCard: limit } = PRICING_LIMITS;
  return firstOfEach([
    ...checkName(card.name),
    ...when(card.base_price === null && !scale, 'base_price', 'no_price'),
    ...checkFigure('base_price', card.base_price),
    ...when(isSummed && !scale, 'calculation', 'nothing_to_sum'),
    ...when(!isSummed && scale?.variable === 'job_count', 'scale.variable', 'count_needs_period'),
    ...(scale ? [...checkMeasure('scale', scale), ...checkRanges(scale.ranges)] : []),
    ...checkFigure('minimum_charge', card.minimum_charge),
    ...checkFigure('failed_percent', card.failed_percent, 0, 100),
    ...checkFigure('cod.percent', cod?.percent ?? null, 0, 100),
    ...checkFigure('cod.minimum', cod?.minimum ?? null),
    ...when(modifier_ids.length > limit, 'modifier_ids', 'too_many', { limit }),
  ]);
}

/** A discount is a negative amount or percentage, or a multiplier below 1. */
const LEAST_VALUE = { amount: -MOST, percentage: -100, multiplier: 0 };

function checkGranularity(modifier: Omit<Modifier, 'id'>): RuleProblem[] {
  const { calculation, measure, range } = modifier;
  switch (modifier.granularity) {
    case 'per_job':
      return [
        ...when(range && !measure, 'measure', 'needs_measure'),
        ...when(measure && !range, 'range', 'blank_range'),
      ];
    case 'per_unit':
      return [
        ...when(!measure, 'measure', 'needs_measure'),
        ...when(calculation !== 'amount', 'calculation', 'unit_needs_amount'),
      ];
    case 'per_period':
      return [
        ...when(calculation === 'multiplier', 'calculation', 'period_multiplier'),
        ...when(modifier.tags.length > 0, 'tags', 'not_for_period'),
        ...when(modifier.lookup_table_id, 'lookup_table_id', 'not_for_period'),
        ...when(measure, 'measure', 'not_for_period'),
      ];
  }
}

export function checkModifier(modifier: Omit<Modifier, 'id'>): RuleProblem[] {
  const { value, lookup_table_id, measure, range, tags } = modifier;
  return firstOfEach([
    ...checkName(modifier.name),
    ...when((value === null) === (lookup_table_id === null), 'value', 'value_or_table'),
    ...checkFigure('value', value, LEAST_VALUE[modifier.calculation]),
    ...checkGranularity(modifier),
    ...when(measure?.variable === 'job_count', 'measure.variable', 'count_needs_period'),
    ...(measure ? checkMeasure('measure', measure) : []),
    ...(range ? checkBounds('range', range) : []),
    ...when(tags.length > PRICING_LIMITS.tags, 'tags', 'too_many', { limit: PRICING_LIMITS.tags }),
  ]);
}

export function checkLookupTable({
  name,
  based_on,
  values,
  other_value,
}: Omit<LookupTable, 'id'>): RuleProblem[] {
  const { lookupValues: limit } = PRICING_LIMITS;
  if (values.length > limit) return problem('values', 'too_many', { limit });
  const keys = values.map(({ key }) => foldText(key));
  const modes: readonly string[] = VEHICLE_MODES;
  return firstOfEach([
    ...checkName(name),
    ...when(values.length === 0, 'values', 'no_values'),
    ...values.flatMap(({ key, value }, index) => {
      const path = `values.${index}`;
      return [
        ...when(!keys[index], `${path}.key`, 'no_key'),
        ...when(keys.indexOf(foldText(key)) < index, `${path}.key`, 'repeated_key'),
        ...when(based_on === 'vehicle_modes' && !modes.includes(key), `${path}.key`, 'not_a_mode', {
          modes: modes.join(', '),
        }),
        ...checkFigure(`${path}.value`, value, -MOST),
      ];
    }),
    ...checkFigure('other_value', other_value, -MOST),
  ]);
}

function settingsOf({
  granularity,
  calculation,
  value,
  lookup_table_id,
  tags,
  measure,
  range,
}: Modifier): string {
  const measured = [
    measure?.variable,
    measure?.unit,
    measure?.divisor,
    measure?.step,
    range?.min,
    range?.max,
  ];
  const folded = [...new Set(tags.map(foldText))].sort();
  return JSON.stringify([granularity, calculation, value, lookup_table_id, folded, measured]);
}

/** Another modifier that differs only in name. It is a warning: both on one card would charge twice. */
export function findDuplicate(modifier: Modifier, all: Modifier[]): Modifier | undefined {
  const settings = settingsOf(modifier);
  return all.find((other) => other.id !== modifier.id && settingsOf(other) === settings);
}
