import type Big from 'big.js';
import { type JobFacts, type PricingTerms, quantityOf } from './job-facts';
import {
  isUnpriced,
  type PriceLine,
  percentOf,
  roundMoney,
  type Tally,
  type Unpriced,
  unpriced,
} from './price-line';
import { isInRange, stepUp, unitsWithin } from './ranges';
import { foldText, type LookupTable, type WholeModifier } from './rate-card';

/** A modifier that applies, with the value that it has here. */
export interface Applied {
  modifier: WholeModifier;
  value: number;
  key?: PriceLine['key'];
  /** The units charged, when it is priced by the unit. */
  units?: Big;
}

const indexes = new WeakMap<LookupTable, Map<string, number>>();

function indexOf(table: LookupTable): Map<string, number> {
  const index = indexes.get(table) ?? new Map(table.values.map(({ key, value }) => [foldText(key), value]));
  indexes.set(table, index);
  return index;
}

function lookUp(table: LookupTable, facts: JobFacts): Omit<Applied, 'modifier'> | Unpriced {
  const { based_on: kind, name: rule_name, other_value } = table;
  const name = kind === 'zones' ? facts.zone : facts.vehicle_mode;
  const candidates = kind === 'geofences' ? facts.geofences : name ? [{ id: name, name }] : null;
  if (!candidates) return unpriced({ code: 'missing_key', rule_name, subject: kind });

  for (const candidate of candidates) {
    const value = indexOf(table).get(foldText(candidate.id));
    if (value !== undefined) return { value, key: { kind, name: candidate.name } };
  }
  const key: PriceLine['key'] =
    kind === 'geofences' ? { kind: 'elsewhere', name: '' } : { kind, name: name ?? '' };
  if (other_value !== null) return { value: other_value, key };
  return unpriced({ code: 'unlisted_key', rule_name, key });
}

function hasTags({ tags }: WholeModifier, facts: JobFacts): boolean {
  return tags.every((tag) => facts.tags?.some((own) => foldText(own) === foldText(tag)));
}

/** Null when the modifier does not apply to this job. */
export function applyToJob(
  modifier: WholeModifier,
  facts: JobFacts,
  terms: PricingTerms,
): Applied | Unpriced | null {
  const { measure, range, lookup_table, granularity } = modifier;
  if (granularity === 'per_period' || !hasTags(modifier, facts)) return null;

  let units: Big | undefined;
  if (measure) {
    const measured = quantityOf(measure, facts, terms);
    // Drivers record a wait only when there is one.
    if (!measured && measure.variable === 'waiting_time') return null;
    if (!measured)
      return unpriced({ code: 'missing_quantity', rule_name: modifier.name, subject: measure.variable });
    const quantity = stepUp(measured, measure);
    if (granularity === 'per_unit') {
      units = range ? unitsWithin(range, quantity) : quantity;
      if (units.eq(0)) return null;
    } else if (range && !isInRange(range, quantity)) return null;
  }

  const found = lookup_table ? lookUp(lookup_table, facts) : { value: modifier.value ?? 0 };
  if (isUnpriced(found)) return found;
  // A table's 0, for the places that cost no more, is no line.
  if (found.value === 0 && modifier.calculation !== 'multiplier') return null;
  return { modifier, units, ...found };
}

const ofKind = (applied: Applied[], calculation: WholeModifier['calculation']) =>
  applied.filter(({ modifier }) => modifier.calculation === calculation);

/** Each multiplies what the one before it left, and its line is the difference that it made. */
export function addMultipliers(tally: Tally, applied: Applied[]): void {
  for (const { modifier, value, key } of ofKind(applied, 'multiplier')) {
    const { sum } = tally;
    const added = roundMoney(sum.times(value), tally.digits).minus(sum);
    tally.add('multiplier', modifier, added, { rate: value, applied_to: sum.toNumber(), key });
  }
}

export function addAmounts(tally: Tally, applied: Applied[]): void {
  for (const { modifier, value, key, units } of ofKind(applied, 'amount')) {
    const { measure, range } = modifier;
    const perUnit = units && {
      rate: value,
      quantity: units.toNumber(),
      unit: measure?.unit,
      range: range ?? undefined,
    };
    tally.add('addition', modifier, units?.times(value) ?? value, { key, ...perUnit });
  }
}

/** All are of the same sum, never of each other. */
export function addPercentages(tally: Tally, applied: Applied[], sum: Big): void {
  for (const { modifier, value, key } of ofKind(applied, 'percentage'))
    tally.add('percentage', modifier, percentOf(sum, value), {
      rate: value,
      applied_to: sum.toNumber(),
      key,
    });
}
