import { makeProfile } from '@kerbside/platform/testing/make-profile';
import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { HttpResponse, http } from 'msw';
import { DAY } from '../testing/make-job';
import { DayReportPage } from './day-report-page';
import { ReportsPage } from './reports-page';
import { needsPlan, reportHandlers } from './testing/reports-server';

export default { parameters: { layout: 'fullscreen' } } satisfies Meta;

const story = (page: string, screen: object = {}): StoryObj => ({
  render: () => <ReportsPage />,
  parameters: {
    screen: {
      path: '/jobs/reports/:page/:date?',
      url: `/jobs/reports/${page}`,
      handlers: reportHandlers(),
      ...screen,
    },
  },
});
const withFirst = (handler: object) => ({ handlers: [handler, ...reportHandlers()] });

export const Summary = story('job-summary');
export const DailyPerformance = story(DAY);
export const DailyPerformanceInPercentages = story(`${DAY}?as=percentage`);
export const Drivers = story('driver-performance-reports');
export const FailedReasons = story('failed-reason-reports');
export const Late = story('late-reports');
export const DailyKpi = story('daily-kpi');
export const PlannedAgainstActual = story('planned-against-actual');
export const TimeAtTheDoor = story('time-at-the-door');
export const Distance = story('distance-reports');
export const Cod = story(`cod-reports/${DAY}`);
export const JobsBehindAFigure = story(`job-summary?to=${DAY}&section=0&figure=jobs`);
export const ForACustomer = story('job-summary', { profile: makeProfile({ role: 'customer' }) });
export const NothingToReport = story('job-summary', { handlers: reportHandlers({ rows: [] }) });
export const NeedsAHigherPlan = story('time-at-the-door', withFirst(needsPlan));
export const Failed = story(
  'job-summary',
  withFirst(http.get('/api/v2/reports/*', () => HttpResponse.error())),
);
export const DayReport: StoryObj = {
  ...story('', { path: '/jobs/day-reports/:date', url: `/jobs/day-reports/${DAY}` }),
  render: () => <DayReportPage />,
};
