import { makeProfile } from '@kerbside/platform/testing/make-profile';
import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { delay, http } from 'msw';
import { fleetHandlers, unreachable } from '../testing/mock-fleet';
import { VehiclesPage } from './vehicles-page';

export default {
  component: VehiclesPage,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof VehiclesPage>;

const story = (screen: object): StoryObj => ({
  parameters: { screen: { url: '/vehicles', handlers: fleetHandlers(), ...screen } },
});

export const Fleet = story({});
export const ReadOnly = story({ profile: makeProfile({ role: 'dispatcher' }) });
export const FirstUse = story({ handlers: fleetHandlers({ vehicles: [] }) });
export const NoMatches = story({ url: '/vehicles?query=lorry' });
export const Loading = story({ handlers: [http.get('/api/v2/vehicles', () => delay('infinite'))] });
export const Failed = story({ handlers: [unreachable('/vehicles')] });
export const Adding = story({ url: '/add-vehicle' });
export const PlanIsFull = story({ url: '/add-vehicle', profile: makeProfile({ plan: 'trial' }) });
