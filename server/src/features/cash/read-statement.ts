import { MAX_STATEMENT_DAYS, MAX_STATEMENT_JOBS } from '@kerbside/domain/cash/cash-fields';
import { addFigures, type DoorFigures } from '@kerbside/domain/cash/cash-up';
import { daysBetween } from '@kerbside/domain/dates/calendar-date';
import { groupBy } from '@kerbside/domain/lists/group-by';
import type { z } from 'zod';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { invalidField, notFound } from '../../platform/errors';
import { message } from '../../platform/messages';
import { canSeeField } from '../jobs/job-access';
import { type DateRange, readCashLines, selectCodJobs } from './cod-jobs';
import type { statementSchema } from './schemas';

const badRange = (text: string) => invalidField('to', 'out_of_range', text);

function checkRange({ from, to }: DateRange): void {
  if (to < from) throw badRange(message('cash.rangeReversed'));
  if (daysBetween(from, to) >= MAX_STATEMENT_DAYS)
    throw badRange(message('cash.rangeTooLong', { limit: MAX_STATEMENT_DAYS }));
}

async function readGroupName(tx: TenantTransaction, { scope }: Actor, groupId: string | null) {
  if (scope.groupIds && !scope.groupIds.includes(groupId ?? '')) throw notFound();
  if (!groupId) return null;
  const groups = tx.db.selectFrom('groups').select('name');
  return (await groups.where('id', '=', groupId).executeTakeFirstOrThrow(notFound)).name;
}

/** To a client only delivered work is due: a failed job's money comes up again on its reattempt. */
function figuresView(actor: Actor, { due, failed, open, cash, card, door_difference }: DoorFigures) {
  const [seesDue, seesTaken] = ['payment_amount', 'payment_collected'].map((name) =>
    canSeeField(actor, name),
  );
  return {
    due: seesDue ? due.minus(failed).minus(open).toNumber() : null,
    cash: seesTaken ? cash.toNumber() : null,
    card: seesTaken ? card.toNumber() : null,
    taken: seesTaken ? cash.plus(card).toNumber() : null,
    difference: seesDue && seesTaken ? door_difference.toNumber() : null,
  };
}

/** The same lines as the drivers' cash-ups, for one group, or with null for the jobs that have none. */
export async function readStatement(
  tx: TenantTransaction,
  actor: Actor,
  groupId: string | null,
  range: DateRange,
): Promise<z.infer<typeof statementSchema>> {
  const group_name = await readGroupName(tx, actor, groupId);
  checkRange(range);
  const jobs = await selectCodJobs(tx, actor, range)
    .where('group_id', groupId ? '=' : 'is', groupId)
    .limit(MAX_STATEMENT_JOBS + 1)
    .execute();
  if (jobs.length > MAX_STATEMENT_JOBS)
    throw badRange(message('cash.tooManyJobs', { limit: MAX_STATEMENT_JOBS }));

  const settled = (await readCashLines(tx, actor, jobs, range)).filter(
    ({ due, failed, open, cash, card }) => due.gt(failed.plus(open)) || cash.plus(card).gt(0),
  );
  const seesRecipient = canSeeField(actor, 'deliver_to_collect_from');
  const lines = [...groupBy(settled, ({ job, date }) => `${job.id} ${date}`).values()].flatMap((shares) =>
    shares.slice(0, 1).map(({ job, date }) => ({
      job_id: job.id,
      date,
      do_number: job.do_number,
      recipient: seesRecipient ? job.recipient : null,
      ...figuresView(actor, addFigures(shares)),
    })),
  );
  return {
    group_name: canSeeField(actor, 'group_name') ? group_name : null,
    lines,
    total: figuresView(actor, addFigures(settled)),
  };
}
