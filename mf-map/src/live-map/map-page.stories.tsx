import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { delay, http } from 'msw';
import { fleetHandlers, makeJob, sampleJobs, unreachable } from '../testing/mock-fleet';
import { MapPage } from './map-page';

export default {
  component: MapPage,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof MapPage>;

const laterJobs = Array.from({ length: 300 }, (_, index) =>
  makeJob(index + 5, {
    vehicle_id: index % 4 ? 'van-2' : null,
    status: index % 4 === 1 ? 'completed' : 'dispatched',
  }),
);
const handlers = fleetHandlers({ jobs: [...sampleJobs(), ...laterJobs] });

const story = (screen: object): StoryObj => ({
  parameters: { screen: { url: '/map', handlers, ...screen } },
});

export const BusyDay = story({});
export const JobChosen = story({ url: '/map?job=job-2' });
export const VehicleChosen = story({ url: '/map?list=vehicles&vehicle=van-1' });
export const RouteLog = story({ url: '/map?type=single&vehicle=van-1' });
export const Alerts = story({ url: '/map?type=vehicles&list=alerts' });
export const Selecting = story({ url: '/map?mode=select' });
export const NoMatches = story({ url: '/map?status=failed' });
export const FirstUse = story({ handlers: fleetHandlers({ jobs: [], vehicles: [] }) });
export const Loading = story({
  handlers: [http.get('/api/v2/jobs/map', () => delay('infinite')), ...handlers],
});
export const Failed = story({ handlers: [unreachable('/jobs/map'), ...handlers] });
