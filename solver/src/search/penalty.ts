/** The share of iterations in which every route should keep the rule. */
const KEPT_SHARE = 0.2;
const REVIEW_EVERY = 100;
const STEP = 1.03;
const HURRIED_STEP = 1.25;
const RANGE = 1000;

/**
 * The price of one unit of excess under one rule. Letting routes break a rule for a while opens paths
 * between good plans, so the price drifts down while the rule is mostly kept, and up while it is not.
 */
export class Penalty {
  weight = 0;
  /** How many routes break the rule now. */
  breaches = 0;
  private seen = 0;
  private kept = 0;

  constructor(private readonly typicalWeight: number) {
    this.weight = typicalWeight;
  }

  /** `isHurried` raises the price faster, for when no plan that keeps the rule is known yet. */
  observe(isHurried: boolean): void {
    if (this.breaches === 0) this.kept++;
    if (++this.seen < REVIEW_EVERY) return;
    const weight =
      this.kept < KEPT_SHARE * REVIEW_EVERY
        ? this.weight * (isHurried ? HURRIED_STEP : STEP)
        : this.weight / STEP;
    this.weight = Math.min(this.typicalWeight * RANGE, Math.max(this.typicalWeight / RANGE, weight));
    this.seen = this.kept = 0;
  }
}
