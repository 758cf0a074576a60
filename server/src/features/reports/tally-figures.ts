import type { FigureName, Figures } from '@kerbside/domain/reports/figures';
import { type Grouping, percentOf } from '@kerbside/domain/reports/reports';
import { type RawBuilder, sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { DEFINITIONS, type Formula, factsOf } from '../jobs/figures/definitions';
import { FACTS, type FactName, groupingValue, keyOf } from '../jobs/figures/facts';
import { type JobFilter, selectJobs } from '../jobs/views/job-filter';

export interface ReportRow {
  key: string | null;
  name: string | null;
  figures: Figures;
}

export interface Tally {
  rows: ReportRow[];
  total: Figures;
}

/** Naming the organisation lets PostgreSQL check its row-level policy once, and not for each job of a scan. */
export const selectManyJobs = (tx: TenantTransaction, actor: Actor, filter: JobFilter) =>
  selectJobs(tx, actor, filter).where('jobs.organisation_id', '=', actor.organisation.id);

const fromTally = (name: FactName) => sql.ref(name);
const countOf = (where: Formula) => sql`coalesce(sum(jobs) filter (where ${where(fromTally)}), 0)`;

/** A line of the tally holds its jobs' amounts added up, and their other facts once. */
function sumOf(where: Formula, value: Formula): RawBuilder<unknown> {
  let isAmount = false;
  const term = value((name) => {
    isAmount ||= Boolean(FACTS[name].isAmount);
    return fromTally(name);
  });
  return sql`coalesce(sum(${isAmount ? term : sql`(${term}) * jobs`}) filter (where ${where(fromTally)}), 0)`;
}

/** A figure's value, and for a rate or an average what to divide it by. */
function partsOf(figure: FigureName): RawBuilder<unknown>[] {
  const { where, among, sum, average } = DEFINITIONS[figure];
  if (among) return [countOf(where), countOf(among)];
  if (average) return [sumOf(where, average), countOf(where)];
  return [sum ? sumOf(where, sum) : countOf(where)];
}

export function figureFrom(figure: FigureName, [value = 0, divisor = 0]: number[] = []): number | null {
  const { among, average } = DEFINITIONS[figure];
  if (among) return percentOf(value, divisor);
  if (average) return divisor > 0 ? Math.round(value / divisor) : null;
  return value;
}

/** The facts to read from each job, and as columns those that follow from them. */
function chooseFacts(figures: FigureName[]) {
  const asked = new Set(figures.flatMap(factsOf));
  const facts: FactName[] = [];
  const signs = [];
  for (const name of asked) {
    const finer = FACTS[name].isSignOf;
    if (finer && asked.has(finer)) signs.push(sql`${fromTally(finer)} > 0`.as(name));
    else facts.push(name);
  }
  return { facts, signs };
}

/**
 * Reads the jobs once, into a small tally of those that are alike, and works the figures out from that. So a
 * job costs only its facts, however many figures there are.
 */
export async function tallyFigures(
  tx: TenantTransaction,
  actor: Actor,
  { filter, by, figures }: { filter: JobFilter; by: Grouping; figures: FigureName[] },
): Promise<Tally> {
  const reader = { actor, now: tx.now };
  const { facts, signs } = chooseFacts(figures);
  const amounts = facts.filter((name) => FACTS[name].isAmount);
  const traits = facts.filter((name) => !FACTS[name].isAmount);
  const columns = [
    groupingValue(reader, by).as('value'),
    ...traits.map((name) => FACTS[name].read(reader).as(name)),
  ];
  const tally = selectManyJobs(tx, actor, filter)
    .select(columns)
    .select([
      sql`count(*)`.as('jobs'),
      ...amounts.map((name) => sql`sum(${FACTS[name].read(reader)})`.as(name)),
    ])
    // By position, because `status` and `attempt` also name columns of the tables.
    .groupBy(sql.join(columns.map((_, index) => sql.lit(index + 1))));

  const parts = figures.map((figure) => sql`json_build_array(${sql.join(partsOf(figure))})`);
  const { rows } = await sql<Omit<ReportRow, 'figures'> & { is_total: boolean; parts: number[][] }>`
    select key, min(value::text collate "C") as name, grouping(key) = 1 as is_total,
      json_build_array(${sql.join(parts)}) as parts
    from (select ${sql.join([keyOf(sql.ref('value')).as('key'), ...signs])}, * from ${tally} tally) keyed
    group by rollup (key)`.execute(tx.db);

  const figuresOf = (row?: { parts: number[][] }): Figures =>
    Object.fromEntries(figures.map((figure, index) => [figure, figureFrom(figure, row?.parts[index])]));
  return {
    rows: rows
      .filter(({ is_total }) => !is_total)
      .map((row) => ({ key: row.key, name: row.name, figures: figuresOf(row) })),
    total: figuresOf(rows.find(({ is_total }) => is_total)),
  };
}
