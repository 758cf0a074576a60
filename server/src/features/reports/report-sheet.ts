import type { FileKind } from '@kerbside/domain/exports/file-kinds';
import { JOB_STATUSES, statusLabelKey } from '@kerbside/domain/jobs/job-status';
import { fromKilometers } from '@kerbside/domain/organisation/units';
import {
  FIGURE_UNITS,
  type FigureName,
  type Figures,
  type FigureUnit,
} from '@kerbside/domain/reports/figures';
import {
  asShares,
  canBeShare,
  type Grouping,
  REPORTS,
  type ReportName,
} from '@kerbside/domain/reports/reports';
import type { Actor, Organisation } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError } from '../../platform/errors';
import { domainText, message } from '../../platform/messages';
import type { SheetColumn } from '../../platform/spreadsheet/sheet-layout';
import type { WholeSheet } from '../exports/cash-exports';
import { checkReport } from './check-report';
import { readReport } from './read-report';
import type { ReportQuery } from './schemas';
import { listMileage } from './tally-mileage';

type FigureColumn = SheetColumn & { cell(figures: Figures): number | null };

/** A sheet has the organisation's distances, and minutes. */
function figureColumn({ distanceUnit }: Organisation, figure: FigureName, isShare = false): FigureColumn {
  const label = message(`reports.figures.${figure}`);
  const measured = (header: string, convert = (value: number) => value) => ({
    header,
    type: 'decimal' as const,
    convert: (value: number) => Number(convert(value).toFixed(2)),
  });
  const inUnit = (value: number) => fromKilometers(value, distanceUnit);
  const ways: Record<FigureUnit, SheetColumn & { convert?(value: number): number }> = {
    count: { header: label, type: 'integer' },
    money: { header: label, type: 'money' },
    rate: measured(message('reports.percent', { label })),
    duration: measured(message('reports.minutes', { label }), (seconds) => seconds / 60),
    distance: measured(message(`reports.${distanceUnit}`, { label }), inUnit),
    speed: measured(message(`reports.${distanceUnit}Speed`, { label }), inUnit),
  };
  const { convert, ...column } = ways[isShare ? 'rate' : FIGURE_UNITS[figure]];
  return {
    ...column,
    cell({ [figure]: value = null }) {
      return value !== null && convert ? convert(value) : value;
    },
  };
}

const groupingColumn = (by: Grouping): SheetColumn => ({
  header: message(`reports.groupings.${by}`),
  type: by === 'date' ? 'date' : 'text',
});

function rowName(by: Grouping, name: string | null): string {
  const status = by === 'status' && JOB_STATUSES.find((each) => each === name);
  return status ? domainText(statusLabelKey(status, 'Delivery')) : (name ?? message('reports.none'));
}

type SheetQuery = ReportQuery & { percentages?: boolean };

async function readTable(
  tx: TenantTransaction,
  actor: Actor,
  name: ReportName,
  { percentages, ...query }: SheetQuery,
) {
  const { by, figures, rows, total } = await readReport(tx, actor, name, query);
  const columns = figures.map((figure) =>
    figureColumn(actor.organisation, figure, percentages && canBeShare(name, figure)),
  );
  return {
    columns: [groupingColumn(by), ...columns],
    rows: rows.map((row) => {
      const shown = percentages ? asShares(name, row.figures, total) : row.figures;
      return [rowName(by, row.name), ...columns.map(({ cell }) => cell(shown))];
    }),
  };
}

async function readMileageTable(tx: TenantTransaction, actor: Actor, query: ReportQuery) {
  const { organisation } = actor;
  const columns = checkReport(actor, 'distance', query).figures.map((figure) =>
    figureColumn(organisation, figure),
  );
  const days = await listMileage(tx, actor, query);
  if (new Set(days.map(({ name }) => name)).size > 1 && !organisation.features.includes('mileage_export'))
    throw new ApiError('plan_required', message('reports.mileageNeedsPlan'));
  return {
    columns: [groupingColumn('vehicle'), groupingColumn('date'), ...columns],
    rows: days.map(({ name, date, figures }) => [name, date, ...columns.map(({ cell }) => cell(figures))]),
  };
}

/** It has no row of totals, which would be counted twice by whoever sums a column. */
export async function readReportSheet(
  tx: TenantTransaction,
  actor: Actor,
  report: ReportName,
  query: SheetQuery,
): Promise<WholeSheet> {
  const { dateFormat, timeZone } = actor.organisation;
  const name = message(`reports.names.${report}`);
  const { columns, rows } = await (report === 'distance'
    ? readMileageTable(tx, actor, query)
    : readTable(tx, actor, report, query));
  return {
    nameParts: [name, ...new Set([query.from, query.to])],
    layout: { name, columns, dateFormat, timeZone },
    rows,
  };
}

/** The file log shows a file only to those who hold its kind's permission. */
export function fileKindOf(report: ReportName, { by }: ReportQuery): FileKind {
  const { permission } = REPORTS[report];
  if (permission === 'cod.view') return 'cash_export';
  return permission || by === 'vehicle' || by === 'contractor_group' ? 'driver_report' : 'job_report';
}
