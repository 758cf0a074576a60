import { makeProfile } from '@kerbside/platform/testing/make-profile';
import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { delay, HttpResponse, http } from 'msw';
import { RepeatDialog } from './repeat-dialog';
import { ScheduleLogPage } from './schedule-log-page';
import { SchedulesPage } from './schedules-page';
import { scheduleHandlers } from './testing/schedules-server';

export default { component: SchedulesPage, parameters: { layout: 'fullscreen' } } satisfies Meta<
  typeof SchedulesPage
>;

const story = (screen: object, search = ''): StoryObj => ({
  parameters: { screen: { url: `/jobs/recurring-jobs${search}`, handlers: scheduleHandlers(), ...screen } },
});
const repeat = () => (
  <RepeatDialog selection={{ date: '2027-03-04', jobIds: ['a', 'b'] }} onClose={() => {}} />
);

export const Schedules = story({}, '?schedule=bakeries');
export const MakesNothing = story({}, '?schedule=markets');
export const ReadOnly = story({ profile: makeProfile({ role: 'support' }) }, '?schedule=bakeries');
export const FirstUse = story({ handlers: scheduleHandlers([]) });
export const Loading = story({ handlers: [http.get('/api/v2/schedules', () => delay('infinite'))] });
export const Failed = story({ handlers: [http.get('/api/v2/schedules', () => HttpResponse.error())] });
export const ChooseSchedule: StoryObj = { ...story({}), render: repeat };
export const NewSchedule: StoryObj = { ...story({ handlers: scheduleHandlers([]) }), render: repeat };
export const Log: StoryObj = { ...story({}), render: () => <ScheduleLogPage /> };
export const EmptyLog: StoryObj = {
  ...story({ handlers: scheduleHandlers([], []) }),
  render: () => <ScheduleLogPage />,
};
