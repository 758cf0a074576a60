import type { FigureName } from '@kerbside/domain/reports/figures';
import { type Grouping, MAX_REPORT_ROWS, REPORTS, type ReportName } from '@kerbside/domain/reports/reports';
import { sql } from 'kysely';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { arrangeRows, nameRows } from './arrange-rows';
import { checkReport } from './check-report';
import type { ReportQuery } from './schemas';
import { figureFrom, tallyFigures } from './tally-figures';
import { mileageFigures, tallyMileage } from './tally-mileage';

/** PostgreSQL cannot tell how small a tally is, so would compile the query, sort every job, and use one core. */
export const TUNE_FOR_TALLY = `select set_config('jit', 'off', true), set_config('enable_sort', 'off', true),
  set_config('work_mem', '32MB', true), set_config('parallel_tuple_cost', '0', true)`;

/** A report about these does better to pick its jobs first than to tally them all. */
const ABOUT_FEW_JOBS: FigureName[] = ['failed', 'cod_jobs'];

/** What makes a row large, where that is not its number of jobs. */
const SIZES: Partial<Record<ReportName, FigureName>> = { distance: 'distance', cod: 'cod_due' };

async function tallyJobReport(
  tx: TenantTransaction,
  actor: Actor,
  { from, to, by, ...filter }: ReportQuery & { by: Grouping },
  { subject, figures }: { subject: FigureName; figures: FigureName[] },
) {
  const figure = ABOUT_FEW_JOBS.includes(subject) ? { name: subject } : undefined;
  const { rows, total } = await tallyFigures(tx, actor, {
    filter: { ...filter, figure, dates: { from, to } },
    by,
    figures,
  });
  const blank = Object.fromEntries(figures.map((figure) => [figure, figureFrom(figure)]));
  return { rows: rows.filter((row) => row.figures[subject]), total, blank };
}

export async function readReport(tx: TenantTransaction, actor: Actor, name: ReportName, query: ReportQuery) {
  const { by, figures } = checkReport(actor, name, query);
  await sql.raw(TUNE_FOR_TALLY).execute(tx.db);

  const [subject] = REPORTS[name].figures;
  const size = SIZES[name] ?? subject;
  const { rows, total, blank } =
    name === 'distance'
      ? { ...(await tallyMileage(tx, actor, query)), blank: mileageFigures() }
      : await tallyJobReport(tx, actor, { ...query, by }, { subject, figures });

  const arranged =
    rows.length === 0 ? [] : arrangeRows(await nameRows(tx, by, rows), { ...query, by, size, blank });
  return {
    by,
    figures,
    rows: arranged.slice(0, MAX_REPORT_ROWS),
    total,
    rows_left_out: Math.max(0, arranged.length - MAX_REPORT_ROWS),
  };
}
