import Big from 'big.js';
import { LINE_KINDS, type PriceLine } from '../pricing/price-line';

/** The subtotal of one modifier, or of one kind of a card's lines. */
export interface Charge<Amount = string>
  extends Pick<PriceLine<Amount>, 'kind' | 'rule_id' | 'rule_name' | 'amount'> {
  job_count: number;
}

/** Lines that are owed for one job, or for all of a card's jobs in the period. */
interface Billed {
  lines: PriceLine[];
  job_count?: number;
}

/** Adds lines up by rule, in the order that prices are worked out. The charges add up to the invoice's subtotal. */
export function chargesOf(billed: Iterable<Billed>): Charge[] {
  const sums = new Map<
    string,
    { line: PriceLine; amount: Big; jobs: number; inPeriod: number; last?: Billed }
  >();
  for (const entry of billed) {
    for (const line of entry.lines) {
      const key = line.kind + line.rule_id;
      const sum = sums.get(key) ?? { line, amount: new Big(0), jobs: 0, inPeriod: 0 };
      sums.set(key, sum);
      sum.amount = sum.amount.plus(line.amount);
      // A graduated price has a line for each range, and is still one job.
      if (sum.last === entry) continue;
      sum.last = entry;
      if (entry.job_count === undefined) sum.jobs += 1;
      else sum.inPeriod += entry.job_count;
    }
  }
  return [...sums.values()]
    .map(({ line: { kind, rule_id, rule_name }, amount, jobs, inPeriod }) => ({
      kind,
      rule_id,
      rule_name,
      job_count: Math.max(jobs, inPeriod),
      amount: amount.toFixed(),
    }))
    .sort(
      (a, b) =>
        LINE_KINDS.indexOf(a.kind) - LINE_KINDS.indexOf(b.kind) ||
        a.rule_name.localeCompare(b.rule_name) ||
        a.rule_id.localeCompare(b.rule_id),
    );
}

/** A modifier's name, or a card's with the kind of its lines: "Standard: COD fee". */
export function chargeName(
  { kind, rule_name }: Pick<Charge, 'kind' | 'rule_name'>,
  translate: (key: string, params?: Record<string, string>) => string,
): string {
  if (kind === 'multiplier' || kind === 'addition' || kind === 'percentage') return rule_name;
  return translate('pricing:invoices.charge', { card: rule_name, kind: translate(`pricing:kinds.${kind}`) });
}
