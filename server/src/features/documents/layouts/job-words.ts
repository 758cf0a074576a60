import { isOutcome } from '@kerbside/domain/jobs/job-status';
import { unpaidAmount } from '@kerbside/domain/jobs/unpaid-amount';
import { message } from '../../../platform/messages';
import { type Maybe, present } from '../../../platform/pdf/build-blocks';
import type { PrintedItem, PrintedJob } from '../printed-job';

/** Where the postal code follows the town. */
const CODE_LAST = ['AU', 'CA', 'GB', 'IE', 'IN', 'NZ', 'SG', 'TH', 'US', 'ZA'];

export const joined = (parts: Maybe<string>[], separator = ' · ') => present(parts).join(separator);

/** The person and their company. */
export function namesOf(job: PrintedJob): string[] {
  return [...new Set(present([joined([job.deliver_to_collect_from, job.last_name], ' '), job.company_name]))];
}

/** The address, then those of its parts that it does not already hold. `homeCountry` says how a town is written. */
export function addressLinesOf(job: PrintedJob, homeCountry: string | null): string[] {
  const said = job.address.toLowerCase().split(/\s*[,\n]\s*/);
  // "Vaduz" in "Vaduz Street 5" is not the town, so a name counts as said only at the end of a part.
  const unsaid = (part?: string | null) =>
    part && !said.some((text) => ` ${text}`.endsWith(` ${part.toLowerCase()}`)) && part;
  const code = job.postal_code;
  const unsaidCode = code && !said.some((text) => text.startsWith(`${code.toLowerCase()} `)) && unsaid(code);

  const town = [unsaid(job.city), unsaid(job.state)];
  return present([
    job.address,
    joined([job.address_1, job.address_2, job.address_3].map(unsaid), ', '),
    joined(CODE_LAST.includes(homeCountry ?? '') ? [...town, unsaidCode] : [unsaidCode, ...town], ' '),
    unsaid(job.country),
  ]);
}

/** "2 × Oak shelf", for each item that the reader may see something of. */
export function itemLinesOf(items: PrintedItem[]): string[] {
  return items.flatMap(({ description, sku, quantity }) => {
    const name = description ?? sku;
    if (!name) return [];
    return typeof quantity === 'number' ? message('documents.countedItem', { quantity, name }) : name;
  });
}

/** As the driver's phone has it: an open job asks only for what has not been paid. */
export function amountDue({ status, payment_amount = null, payment_collected = null }: PrintedJob): number {
  return Number(isOutcome(status) ? payment_amount : unpaidAmount({ payment_amount, payment_collected }));
}
