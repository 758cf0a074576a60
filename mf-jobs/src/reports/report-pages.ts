import type { FigureName } from '@kerbside/domain/reports/figures';
import type { Grouping, ReportName } from '@kerbside/domain/reports/reports';

/** One chart with its table. */
export interface SectionPlan {
  report: ReportName;
  /** What its rows may stand for; the report's own choices when absent. Only a page's first section has a choice. */
  groupings?: readonly Grouping[];
  /** A trend of one day says nothing, so it then shows the week that leads up to it. */
  isTrend?: boolean;
}

export interface ReportPlan {
  /** Totals of the first section. */
  keyFigures: readonly FigureName[];
  sections: readonly [SectionPlan, ...SectionPlan[]];
}

export interface ReportPage extends ReportPlan {
  /** Its key under `reports.pages`. */
  id: string;
  /** Below `/jobs/reports/`. `{date}` is the last of its dates. */
  path: string;
}

export const REPORT_PAGES: readonly ReportPage[] = [
  {
    id: 'summary',
    path: 'job-summary',
    keyFigures: ['jobs', 'completed', 'failed', 'open', 'success_rate'],
    sections: [{ report: 'job_summary' }],
  },
  {
    id: 'daily',
    path: '{date}',
    keyFigures: [],
    sections: [
      { report: 'statuses' },
      { report: 'attempts', groupings: ['date'], isTrend: true },
      { report: 'failures', groupings: ['reason'] },
      { report: 'failures', groupings: ['vehicle'] },
    ],
  },
  {
    id: 'drivers',
    path: 'driver-performance-reports',
    keyFigures: ['jobs', 'success_rate', 'on_time_rate', 'average_door_time'],
    sections: [{ report: 'driver_performance' }],
  },
  {
    id: 'failures',
    path: 'failed-reason-reports',
    keyFigures: ['failed', 'failed_first', 'failed_again'],
    sections: [{ report: 'failures' }],
  },
  {
    id: 'late',
    path: 'late-reports',
    keyFigures: ['on_time_rate', 'finished_late', 'overdue', 'average_delay'],
    sections: [{ report: 'late' }],
  },
  {
    id: 'kpi',
    path: 'daily-kpi',
    keyFigures: ['finished', 'success_rate', 'first_attempt_rate', 'on_time_rate'],
    sections: [{ report: 'kpi' }],
  },
  {
    id: 'plan',
    path: 'planned-against-actual',
    keyFigures: ['planned_visits', 'on_plan_rate', 'behind_plan', 'average_gap'],
    sections: [{ report: 'plan' }],
  },
  {
    id: 'door',
    path: 'time-at-the-door',
    keyFigures: ['timed_visits', 'average_door_time', 'door_longer'],
    sections: [{ report: 'door' }],
  },
  {
    id: 'distance',
    path: 'distance-reports',
    keyFigures: ['distance', 'tracked_visits', 'distance_per_visit', 'moving_time'],
    sections: [{ report: 'distance' }],
  },
  {
    id: 'cod',
    path: 'cod-reports/{date}',
    keyFigures: ['cod_due', 'cod_paid', 'cod_open', 'cod_failed', 'cod_difference'],
    sections: [
      { report: 'cod', groupings: ['vehicle', 'group', 'contractor_group', 'zone'] },
      { report: 'cod', groupings: ['date'], isTrend: true },
    ],
  },
];

/** The Report tab of the day view. */
export const DAY_REPORT: ReportPlan = {
  keyFigures: ['jobs', 'finished', 'success_rate', 'first_attempt_rate', 'on_time_rate'],
  sections: [
    { report: 'kpi', groupings: ['vehicle', 'date', 'group', 'contractor_group', 'zone'] },
    { report: 'hours' },
    { report: 'statuses' },
    { report: 'failures', groupings: ['reason'] },
  ],
};
