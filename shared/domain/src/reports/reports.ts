import type { Permission } from '../access/permissions';
import { FIGURE_UNITS, type FigureName, type Figures } from './figures';

export const MAX_REPORT_DAYS = 366;
/** Without the plan feature `advanced_reports`. */
export const MAX_BASIC_REPORT_DAYS = 31;
/** Zones and reasons are free text, so there is no other end to them. */
export const MAX_REPORT_ROWS = 1000;

/** What someone needs besides `reports.view`. */
export interface ReportNeeds {
  permission?: Permission;
  /** Job fields that must not be hidden from them. */
  fields?: readonly JobFieldName[];
  /** The plan feature `advanced_reports`. */
  isAdvanced?: boolean;
}

type JobFieldName =
  | 'arrived_at'
  | 'assign_to'
  | 'attempt'
  | 'contractor_group_name'
  | 'eta_time'
  | 'lateness'
  | 'pod_at'
  | 'reason'
  | 'time_window'
  | 'zone';

const GROUPING_TABLE = {
  date: {},
  hour: { fields: ['pod_at'] },
  status: {},
  reason: { fields: ['reason'] },
  vehicle: { fields: ['assign_to'], permission: 'vehicles.view' },
  group: { isAdvanced: true },
  contractor_group: { fields: ['contractor_group_name'], permission: 'vehicles.view', isAdvanced: true },
  zone: { fields: ['zone'], isAdvanced: true },
} as const satisfies Record<string, ReportNeeds>;

/** What a report's rows can stand for. */
export type Grouping = keyof typeof GROUPING_TABLE;
export const GROUPINGS: Record<Grouping, ReportNeeds> = GROUPING_TABLE;
export const GROUPING_NAMES = Object.keys(GROUPINGS) as Grouping[];

export interface ReportKind extends ReportNeeds {
  /** The first counts the jobs that the report is about. */
  figures: readonly [FigureName, ...FigureName[]];
  /** The first is the default. */
  groupings: readonly [Grouping, ...Grouping[]];
  /** Its percentages are shares of all its jobs. Other reports' are shares of each row's. */
  sharesTotal?: boolean;
}

const BY_ANYTHING = ['date', 'vehicle', 'group', 'contractor_group', 'zone'] as const;
const OUTCOME_FIGURES = ['completed', 'completed_partial', 'failed'] as const;

const REPORT_TABLE = {
  job_summary: {
    figures: ['jobs', 'deliveries', 'collections', ...OUTCOME_FIGURES, 'open', 'stopped', 'success_rate'],
    groupings: BY_ANYTHING,
  },
  statuses: { figures: ['jobs'], groupings: ['status'], sharesTotal: true },
  attempts: {
    figures: ['finished', 'succeeded_first', 'succeeded_second', 'succeeded_later', 'failed'],
    groupings: BY_ANYTHING,
    fields: ['attempt'],
  },
  hours: { figures: ['finished', ...OUTCOME_FIGURES], groupings: ['hour'] },
  failures: {
    figures: ['failed', 'failed_first', 'failed_again'],
    groupings: ['reason', ...BY_ANYTHING],
    sharesTotal: true,
  },
  driver_performance: {
    figures: [
      'jobs',
      ...OUTCOME_FIGURES,
      'open',
      'stopped',
      'success_rate',
      'on_time_rate',
      'average_door_time',
    ],
    groupings: ['vehicle', 'contractor_group'],
    permission: 'vehicles.view',
    isAdvanced: true,
  },
  late: {
    figures: ['jobs', 'on_time', 'finished_late', 'overdue', 'on_time_rate', 'average_delay'],
    groupings: BY_ANYTHING,
    fields: ['lateness', 'time_window', 'pod_at'],
  },
  kpi: {
    figures: ['jobs', 'finished', 'success_rate', 'first_attempt_rate', 'on_time_rate'],
    groupings: BY_ANYTHING,
  },
  plan: {
    figures: ['planned_visits', 'ahead_of_plan', 'on_plan', 'behind_plan', 'on_plan_rate', 'average_gap'],
    groupings: [...BY_ANYTHING, 'hour'],
    fields: ['eta_time', 'arrived_at', 'pod_at'],
    isAdvanced: true,
  },
  door: {
    figures: [
      'timed_visits',
      'door_under_2',
      'door_under_5',
      'door_under_10',
      'door_longer',
      'average_door_time',
    ],
    groupings: BY_ANYTHING,
    fields: ['arrived_at', 'pod_at'],
    isAdvanced: true,
  },
  distance: {
    figures: ['tracked_visits', 'distance', 'distance_per_visit', 'moving_time', 'top_speed'],
    groupings: ['date', 'vehicle'],
    permission: 'vehicles.view',
  },
  cod: {
    figures: ['cod_jobs', 'cod_due', 'cod_paid', 'cod_open', 'cod_failed', 'cod_difference'],
    groupings: BY_ANYTHING,
    permission: 'cod.view',
  },
} as const satisfies Record<string, ReportKind>;

export type ReportName = keyof typeof REPORT_TABLE;
export const REPORTS: Record<ReportName, ReportKind> = REPORT_TABLE;
export const REPORT_NAMES = Object.keys(REPORTS) as ReportName[];

/** To one decimal place. A share of nothing is null. */
export function percentOf(part: number, whole: number): number | null {
  return whole > 0 ? Math.round((1000 * part) / whole) / 10 : null;
}

/** Whether "Percentage" changes a figure. The count that a row's shares are of stays a count. */
export function canBeShare(report: ReportName, figure: FigureName): boolean {
  const { figures, sharesTotal = false } = REPORTS[report];
  return FIGURE_UNITS[figure] === 'count' && (sharesTotal || figure !== figures[0]);
}

/** A row's figures with its counts as percentages. */
export function asShares(report: ReportName, row: Figures, total: Figures): Figures {
  const { figures, sharesTotal } = REPORTS[report];
  const whole = (sharesTotal ? total : row)[figures[0]] ?? 0;
  const shares = figures
    .filter((figure) => figure in row && canBeShare(report, figure))
    .map((figure) => [figure, percentOf(row[figure] ?? 0, whole)]);
  return { ...row, ...Object.fromEntries(shares) };
}
