import { minorDigits, sumOf } from '@kerbside/domain/cash/money';
import { groupBy } from '@kerbside/domain/lists/group-by';
import { factsOf, type JobFacts } from '@kerbside/domain/pricing/job-facts';
import type { PriceLine } from '@kerbside/domain/pricing/price-line';
import type { Actor } from '../../platform/actor';
import { canSeeField } from '../jobs/job-access';
import type { InvoiceRow } from './tables';

type Fact = keyof JobFacts;

/** The job's fields behind each fact that is not a field itself. */
const FIELDS_OF: Partial<Record<Fact, string[]>> = {
  items: ['items.quantity'],
  distance_km: ['pick_up_address', 'depot'],
  waiting_minutes: ['hold_time', 'arrived_at', 'pod_at'],
  vehicle_mode: ['assign_to'],
};

/** A geofence follows from the address, which cannot be hidden. */
const FACT_OF_KEY: Partial<Record<string, Fact>> = { zones: 'zone', vehicle_modes: 'vehicle_mode' };

/** Gives a price with the same amounts, but without the figures that rest on a field hidden from the reader. */
export function withholdFacts(actor: Actor, { cards, currency }: InvoiceRow) {
  const isHidden = (fact?: Fact) =>
    fact !== undefined && (FIELDS_OF[fact] ?? [fact]).some((name) => !canSeeField(actor, name));
  const rules = cards.flatMap(({ id, scale, modifiers }) => [{ id, measure: scale }, ...modifiers]);
  const measuringHidden = new Set(
    rules.flatMap(({ id, measure }) => (factsOf(measure).some(isHidden) ? id : [])),
  );

  const showsHidden = ({ kind, unit, rule_id }: PriceLine) =>
    kind === 'cod' ? isHidden('payment_amount') : unit !== undefined && measuringHidden.has(rule_id);

  /** The lines of a graduated price become one, as each would tell of a range that the quantity reached. */
  function ofOneRule(lines: PriceLine[]): PriceLine[] {
    const telling = lines.find(showsHidden);
    if (!telling)
      return lines.map((line) =>
        line.key && isHidden(FACT_OF_KEY[line.key.kind]) ? { ...line, key: undefined } : line,
      );
    const { kind, rule_id, rule_name } = telling;
    const amount = sumOf(lines.map((line) => line.amount)).toFixed(minorDigits(currency));
    return [{ kind, rule_id, rule_name, amount, is_withheld: true }];
  }

  return <Priced extends { lines: PriceLine[] }>(priced: Priced): Priced => {
    if (actor.hiddenFields.size === 0) return priced;
    const byRule = groupBy(priced.lines, ({ kind, rule_id }) => kind + rule_id);
    return { ...priced, lines: [...byRule.values()].flatMap(ofOneRule) };
  };
}
