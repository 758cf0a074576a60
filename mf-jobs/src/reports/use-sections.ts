import { type Dates, lastDays } from '@kerbside/domain/dates/date-presets';
import { WITH_THE_CLOCK } from '@kerbside/domain/job-views/desk-limits';
import { JOB_TYPES, type JobType } from '@kerbside/domain/jobs/job-status';
import {
  GROUPINGS,
  type Grouping,
  REPORTS,
  type ReportName,
  type ReportNeeds,
} from '@kerbside/domain/reports/reports';
import { checkAccess, useProfile, useUrlState } from '@kerbside/platform';
import { useGetReportQuery } from '../generated/endpoints';
import type { ReportPlan } from './report-pages';

export const TREND_DAYS = 7;

/** The filters' names in the address. */
export const NO_FILTERS = { type: null, vehicle: null, group: null, contractor: null };

/** A section as it is now shown. Its report, its export and its lists of jobs all ask with these. */
export interface Section {
  report: ReportName;
  by: Grouping;
  groupings: Grouping[];
  dates: Dates;
  /** Its dates go back beyond those chosen. */
  isWidened: boolean;
  filter: {
    type?: JobType;
    vehicle_id?: string;
    group_id?: string;
    contractor_group_id?: string;
  };
}

/** Whether the user has the rights that a report or a grouping takes. The plan is the server's to explain. */
export function useMeetsNeeds() {
  const profile = useProfile();
  return ({ permission, fields = [] }: ReportNeeds) =>
    checkAccess(profile, { permission }) === 'allowed' &&
    fields.every((field) => profile.enabled_job_fields[field] !== false);
}

/** Gives the sections of a plan that the user may see, with the filters in the address. */
export function useSections(dates: Dates): (plan: ReportPlan) => Section[] {
  const meetsNeeds = useMeetsNeeds();
  const { read } = useUrlState<keyof typeof NO_FILTERS | 'by'>();
  const vehicle_id = read('vehicle') ?? undefined;
  const jobFilter = {
    type: JOB_TYPES.find((type) => type === read('type')),
    vehicle_id,
    group_id: read('group') ?? undefined,
    contractor_group_id: read('contractor') ?? undefined,
  };

  return ({ sections }) =>
    sections.flatMap(({ report, groupings: offered = REPORTS[report].groupings, isTrend = false }) => {
      const groupings = offered.filter((grouping) => meetsNeeds(GROUPINGS[grouping]));
      const by = groupings.find((grouping) => grouping === read('by')) ?? groupings[0];
      if (!by || !meetsNeeds(REPORTS[report])) return [];
      const isWidened = isTrend && dates.from === dates.to;
      return {
        report,
        by,
        groupings,
        isWidened,
        dates: isWidened ? lastDays(TREND_DAYS, dates.to) : dates,
        filter: report === 'distance' ? { vehicle_id } : jobFilter,
      };
    });
}

/** A report reads every job in its range, so it follows the clock and not each change of a job. */
export function useReport({ report, by, dates, filter }: Section) {
  const { type, vehicle_id: vehicleId, group_id: groupId, contractor_group_id: contractorGroupId } = filter;
  const { currentData, error, refetch } = useGetReportQuery(
    { report, by, ...dates, type, vehicleId, groupId, contractorGroupId },
    { ...WITH_THE_CLOCK, refetchOnMountOrArgChange: true },
  );
  return { data: currentData?.data, error, refetch };
}
