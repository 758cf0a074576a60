import { JOB_STATUSES, statusGroup } from '@kerbside/domain/jobs/job-status';
import type { FigureName } from '@kerbside/domain/reports/figures';
import type { ReportName } from '@kerbside/domain/reports/reports';
import { color, statusGroupLooks, type Tone } from '@kerbside/ui';

const tone = (name: Tone) => color.status[name].text;
const paler = (full: string, percent: number) => `color-mix(in srgb, ${full} ${percent}%, ${color.surface})`;

const OUTCOMES = { completed: tone('completed'), completed_partial: tone('partial'), failed: tone('failed') };
const JOBS = { ...OUTCOMES, open: tone('underWay'), stopped: paler(tone('unassigned'), 70) };

/** The figures that each report draws, from the bottom of a bar up, in the colours that their statuses have. */
export const CHART_SERIES: Record<ReportName, Partial<Record<FigureName, string>>> = {
  job_summary: JOBS,
  statuses: { jobs: color.accent },
  attempts: {
    succeeded_first: tone('completed'),
    succeeded_second: tone('underWay'),
    succeeded_later: tone('assigned'),
    failed: tone('failed'),
  },
  hours: OUTCOMES,
  failures: { failed_first: paler(tone('failed'), 65), failed_again: tone('failed') },
  driver_performance: JOBS,
  late: { on_time: tone('completed'), finished_late: paler(tone('late'), 75), overdue: tone('failed') },
  kpi: { success_rate: tone('completed'), first_attempt_rate: tone('assigned'), on_time_rate: tone('late') },
  plan: { ahead_of_plan: tone('underWay'), on_plan: tone('completed'), behind_plan: paler(tone('late'), 75) },
  door: {
    door_under_2: paler(color.accent, 45),
    door_under_5: paler(color.accent, 70),
    door_under_10: color.accent,
    door_longer: tone('late'),
  },
  distance: { distance: color.accent },
  cod: {
    cod_paid: tone('completed'),
    cod_open: tone('underWay'),
    cod_failed: tone('failed'),
    cod_difference: tone('late'),
  },
};

export const STATUS_COLORS = {
  type: 'ordinal' as const,
  values: [...JOB_STATUSES],
  colors: JOB_STATUSES.map((status) => tone(statusGroupLooks[statusGroup(status, true)].tone)),
};
