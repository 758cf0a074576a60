import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { delay, HttpResponse, http } from 'msw';
import type { RoutePlan } from '../generated/endpoints';
import { busyPlan, DAY } from '../testing/make-plan';
import { planHandlers } from '../testing/mock-plans';
import { PlanPage } from './plan-page';

export default { component: PlanPage, parameters: { layout: 'fullscreen' } } satisfies Meta<typeof PlanPage>;

const fleet = busyPlan(8, 30);

function story(plan: RoutePlan, rest = '', first: ReturnType<typeof planHandlers> = []): StoryObj {
  const url = `/routing/${plan.kind}/${DAY}/plan-1${rest}`;
  return {
    parameters: {
      screen: { url, path: '/routing/:type/:date/:id/*', handlers: [...first, ...planHandlers([plan])] },
    },
  };
}
const answering = (answer: () => Response | Promise<void>) => [http.get('/api/v2/route_plans/:id', answer)];

export const Fleet = story(fleet);
export const RouteChosen = story(fleet, '?route=van-3');
export const Exceptions = story(
  { ...fleet, job_changes: [{ job_id: 'job-5', change: 'changed' }] },
  '?filter=exceptions',
);
export const Transfer = story(fleet, '/transfer?route=van-1&to=van-2');
export const SingleRoute = story(busyPlan(1, 24, { kind: 'single', name: 'Van 1' }));
export const Planning = story({ ...fleet, status: 'planning' });
export const RoutingFailed = story({
  ...fleet,
  status: 'failed',
  failure: 'Routing Failed. The optimiser stopped unexpectedly. No job was changed.',
});
export const Loading = story(
  fleet,
  '',
  answering(() => delay('infinite')),
);
export const Failed = story(fleet, '', answering(HttpResponse.error));
export const NoPermission = story(
  fleet,
  '',
  answering(() =>
    HttpResponse.json(
      { code: 'forbidden', message: 'This route has jobs from several groups.' },
      { status: 403 },
    ),
  ),
);
