import type { PaymentMethod } from '@kerbside/domain/cash/cash-fields';
import { minorDigits } from '@kerbside/domain/cash/money';
import Big from 'big.js';
import type { DriverActor } from '../../platform/actor';
import { anyOf } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { appendEntries, type NewEntry } from './append-entries';
import { cashDate } from './record-cash';

interface DriverPayment {
  jobId: string;
  amount: string;
  method: PaymentMethod;
  takenAt: Date;
}

/**
 * Records up to 500 payments that a driver took. The money is in that driver's pocket whatever has become of the
 * job, so one for a job that was reassigned, cancelled or deleted is recorded like any other.
 */
export async function recordDriverPayments(
  tx: TenantTransaction,
  driver: DriverActor,
  payments: DriverPayment[],
): Promise<void> {
  const jobs = await tx.db
    .selectFrom('jobs')
    .select(['id', 'date'])
    .where('id', '=', anyOf(payments.map(({ jobId }) => jobId)))
    .execute();
  const dates = new Map(jobs.map(({ id, date }) => [id, date]));
  const digits = minorDigits(driver.organisation.currency);

  const entries = payments.flatMap(({ jobId, method, takenAt, ...payment }): NewEntry[] => {
    const jobDate = dates.get(jobId);
    const amount = new Big(payment.amount).round(digits, Big.roundHalfUp);
    if (!jobDate || amount.lte(0)) return [];
    const date = cashDate(driver, jobDate, takenAt);
    return [
      {
        kind: 'payment',
        job_id: jobId,
        vehicle_id: driver.id,
        date,
        method,
        amount: amount.toFixed(),
        created_at: takenAt,
      },
    ];
  });
  await appendEntries(tx, driver, entries);
}
