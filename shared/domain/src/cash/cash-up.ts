import Big from 'big.js';
import { isClosed, isCompleted, type JobStatus } from '../jobs/job-status';
import { groupBy } from '../lists/group-by';
import type { PaymentMethod } from './cash-fields';
import { atLeastZero, minorDigits, sumOf } from './money';

/** One driver's day. A job with no driver is on the day of nobody. */
interface DriverDay {
  vehicle_id: string | null;
  date: string;
}

interface CodJob extends DriverDay {
  id: string;
  status: JobStatus;
  payment_amount: string | null;
  is_deleted: boolean;
}

/** A void is a payment of minus the amount, on the same driver's day. */
interface Payment extends DriverDay {
  job_id: string | null;
  method: PaymentMethod;
  amount: string;
}

export const DOOR_FIGURES = ['due', 'failed', 'open', 'cash', 'card', 'door_difference'] as const;

/** `failed` and `open` are the parts of `due` that nobody could take yet. A shortfall is negative. */
export type DoorFigures = Record<(typeof DOOR_FIGURES)[number], Big>;

export type CashLine<Job extends CodJob = CodJob> = DriverDay & DoorFigures & { job: Job };

const ZERO = new Big(0);
const keyOf = ({ vehicle_id, date }: DriverDay) => `${vehicle_id} ${date}`;
const amountOf = (payments: Payment[]) => sumOf(payments.map(({ amount }) => amount));

function linesOfJob<Job extends CodJob>(job: Job, payments: Payment[], digits: number): CashLine<Job>[] {
  const isOwed = !job.is_deleted && job.status !== 'cancelled';
  const isDelivered = isCompleted(job.status);
  const price = new Big(job.payment_amount ?? 0).round(digits, Big.roundHalfUp);
  const days = new Map([job, ...payments].map((day) => [keyOf(day), day]));

  return [...days].flatMap(([key, { vehicle_id, date }]) => {
    const here = payments.filter((payment) => keyOf(payment) === key);
    const taken = amountOf(here);
    const cash = amountOf(here.filter(({ method }) => method === 'cash'));
    // Money stays with whoever took it and settles that much. Whoever has the job now owes the rest.
    const hasJob = isOwed && key === keyOf(job);
    const due = hasJob ? atLeastZero(price.minus(amountOf(payments).minus(taken))) : taken;
    if (due.eq(0) && taken.eq(0)) return [];

    const excused = isDelivered ? ZERO : atLeastZero(due.minus(taken));
    return {
      job,
      vehicle_id,
      date,
      due,
      failed: isClosed(job.status) ? excused : ZERO,
      open: isClosed(job.status) ? ZERO : excused,
      cash,
      card: taken.minus(cash),
      door_difference: taken.plus(excused).minus(due),
    };
  });
}

/** A line for each job on each driver's day that it touches. Give it every payment of these jobs. */
export function cashLines<Job extends CodJob>(
  jobs: Job[],
  payments: Payment[],
  currency: string,
): CashLine<Job>[] {
  const digits = minorDigits(currency);
  const paymentsOfJob = groupBy(payments, ({ job_id }) => job_id);
  return jobs.flatMap((job) => linesOfJob(job, paymentsOfJob.get(job.id) ?? [], digits));
}

export function addFigures(lines: DoorFigures[]): DoorFigures {
  const sums = DOOR_FIGURES.map((name) => [name, sumOf(lines.map((line) => line[name]))]);
  return Object.fromEntries(sums);
}

/** How far back Home looks for cash that was not handed in. An older shortfall stays in its day's cash-up. */
export const OUTSTANDING_CASH_DAYS = 14;
