/** Distances are kilometres, speeds kilometres an hour, durations seconds, and rates run from 0 to 100. */
export type FigureUnit = 'count' | 'rate' | 'money' | 'duration' | 'distance' | 'speed';

/** Every figure of every report. The server defines each once, for both its value and its list of jobs. */
export const FIGURE_UNITS = {
  jobs: 'count',
  deliveries: 'count',
  collections: 'count',
  finished: 'count',
  completed: 'count',
  completed_partial: 'count',
  failed: 'count',
  open: 'count',
  stopped: 'count',
  success_rate: 'rate',

  first_attempt_rate: 'rate',
  succeeded_first: 'count',
  succeeded_second: 'count',
  succeeded_later: 'count',
  failed_first: 'count',
  failed_again: 'count',

  on_time: 'count',
  finished_late: 'count',
  overdue: 'count',
  on_time_rate: 'rate',
  average_delay: 'duration',

  planned_visits: 'count',
  ahead_of_plan: 'count',
  on_plan: 'count',
  behind_plan: 'count',
  on_plan_rate: 'rate',
  average_gap: 'duration',

  timed_visits: 'count',
  door_under_2: 'count',
  door_under_5: 'count',
  door_under_10: 'count',
  door_longer: 'count',
  average_door_time: 'duration',

  tracked_visits: 'count',
  distance: 'distance',
  distance_per_visit: 'distance',
  moving_time: 'duration',
  top_speed: 'speed',

  cod_jobs: 'count',
  cod_due: 'money',
  cod_paid: 'money',
  cod_open: 'money',
  cod_failed: 'money',
  cod_difference: 'money',
} as const satisfies Record<string, FigureUnit>;

export type FigureName = keyof typeof FIGURE_UNITS;
export const FIGURE_NAMES = Object.keys(FIGURE_UNITS) as FigureName[];

/** A rate or an average of no jobs is null. A figure that the reader may not see is absent. */
export type Figures = Partial<Record<FigureName, number | null>>;

/** A visit this close to its planned time, either way, is on plan. */
export const ON_PLAN_MINUTES = 15;
