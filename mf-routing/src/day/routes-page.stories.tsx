import { makeProfile } from '@kerbside/platform/testing/make-profile';
import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { delay, HttpResponse, http } from 'msw';
import { busyPlan, DAY } from '../testing/make-plan';
import { planHandlers } from '../testing/mock-plans';
import { RoutesPage } from './routes-page';

export default { component: RoutesPage, parameters: { layout: 'fullscreen' } } satisfies Meta<
  typeof RoutesPage
>;

const handlers = planHandlers([
  busyPlan(1, 12, { id: 'plan-2', kind: 'single', name: 'Early run' }),
  busyPlan(6, 20),
]);

const story = (query: string, screen: object = {}): StoryObj => ({
  parameters: {
    screen: { url: `/jobs/routes/${DAY}${query}`, path: '/jobs/routes/:date', handlers, ...screen },
  },
});

export const PlannedDay = story('');
export const FirstUse = story('', { handlers: planHandlers([]) });
export const PlanThisDay = story('?dialog=fleet');
export const NewRoute = story('?dialog=single');
export const NeedsHigherPlan = story('?dialog=fleet', { profile: makeProfile({ plan: 'pro' }) });
export const Loading = story('', { handlers: [http.get('/api/v2/route_plans', () => delay('infinite'))] });
export const Failed = story('', { handlers: [http.get('/api/v2/route_plans', () => HttpResponse.error())] });
