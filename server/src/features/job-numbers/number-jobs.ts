import { formatJobNumber } from '@kerbside/domain/job-numbers/format-job-number';
import { groupBy } from '@kerbside/domain/lists/group-by';
import { anyOf, anyText } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { readJobSettings } from '../job-settings/read-job-settings';
import type { JobRow } from '../jobs/tables';

const MAX_NUMBERS_PER_LOOK_UP = 8192;

interface Series {
  prefix: string;
  digits: number;
  start: number;
}

/** On any date, and by deleted jobs too, which may come back. Each half has its own index. */
async function findTaken({ db }: TenantTransaction, numbers: string[]): Promise<Set<string>> {
  const holders = db.selectFrom('jobs').select('do_number').where('do_number', '=', anyText(numbers));
  const rows = await holders
    .where('deleted_at', 'is', null)
    .union(holders.where('deleted_at', 'is not', null))
    .execute();
  return new Set(rows.map(({ do_number }) => do_number));
}

/** The counter belongs to the prefix and only rises, so no change of settings brings a number back. */
async function takeNumbers(tx: TenantTransaction, series: Series, count: number, claimed: Set<string>) {
  const { prefix, start } = series;
  const counters = tx.db.selectFrom('job_number_counters').select('last_number');
  const counter = await counters.where('prefix', '=', prefix).executeTakeFirst();
  let last = Math.max(counter?.last_number ?? 0, start - 1);

  const numbers: string[] = [];
  for (let size = count; numbers.length < count; size = Math.min(4 * size, MAX_NUMBERS_PER_LOOK_UP)) {
    const candidates = Array.from({ length: size }, (_, index) => formatJobNumber(series, last + 1 + index));
    const taken = await findTaken(tx, candidates);
    for (const candidate of candidates) {
      if (numbers.length === count) break;
      last += 1;
      if (!taken.has(candidate) && !claimed.has(candidate)) numbers.push(candidate);
    }
  }
  for (const number of numbers) claimed.add(number);

  await tx.db
    .insertInto('job_number_counters')
    .values({ prefix, last_number: last })
    .onConflict((conflict) =>
      conflict.columns(['organisation_id', 'prefix']).doUpdateSet({ last_number: last }),
    )
    .execute();
  return numbers;
}

/**
 * Numbers each job in its group's series, else in the organisation's, else not at all. The caller holds the
 * identities lock, so nobody else takes a number meanwhile.
 */
export async function numberJobs(
  tx: TenantTransaction,
  jobs: Pick<JobRow, 'group_id'>[],
  supplied: string[],
): Promise<(string | null)[]> {
  const { numbering } = await readJobSettings(tx);
  const fallback = numbering.enabled ? { ...numbering, start: 1 } : undefined;
  const groups = await tx.db
    .selectFrom('groups')
    .select(['id', 'do_prefix as prefix', 'do_digits as digits', 'do_start as start'])
    .where('do_auto', '=', true)
    .where('id', '=', anyOf(jobs.flatMap(({ group_id }) => group_id ?? [])))
    .execute();
  const seriesOfJob = jobs.map(
    ({ group_id }): Series | undefined => groups.find(({ id }) => id === group_id) ?? fallback,
  );

  const claimed = new Set(supplied);
  const numbersOf = new Map<Series | undefined, string[]>();
  for (const [series, { length }] of groupBy(seriesOfJob, (series) => series))
    if (series) numbersOf.set(series, await takeNumbers(tx, series, length, claimed));
  return seriesOfJob.map((series) => numbersOf.get(series)?.shift() ?? null);
}
