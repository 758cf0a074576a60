import Big from 'big.js';

type Amount = string | number | null;

/** What is left to pay on a job, as a decimal; null when nothing is. */
export function unpaidAmount(job: { payment_amount: Amount; payment_collected: Amount }): string | null {
  const rest = new Big(job.payment_amount ?? 0).minus(job.payment_collected ?? 0);
  return rest.gt(0) ? rest.toFixed() : null;
}
