import { addDays } from '@kerbside/domain/dates/calendar-date';
import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { jobsServer } from '../testing/jobs-server';
import { DAY, makeJob } from '../testing/make-job';
import { SearchPage } from './search-page';

export default { component: SearchPage, parameters: { layout: 'fullscreen' } } satisfies Meta;

const jobs = Array.from({ length: 60 }, (_, index) => makeJob(index + 1, { date: addDays(DAY, index) }));

const search = (query: string): StoryObj => ({
  parameters: { screen: { url: `/${query}`, handlers: jobsServer(jobs).handlers } },
});

export const Found = search('?query=DO-00');
export const NothingAsked = search('');
export const NoRecord = search('?query=nowhere');
