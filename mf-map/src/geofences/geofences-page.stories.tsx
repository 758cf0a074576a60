import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { fleetHandlers, unreachable } from '../testing/mock-fleet';
import { watchHandlers } from '../testing/mock-watch';
import { GeofencesPage } from './geofences-page';

export default { component: GeofencesPage, parameters: { layout: 'fullscreen' } } satisfies Meta<
  typeof GeofencesPage
>;

const story = (...first: object[]): StoryObj => ({
  parameters: { screen: { url: '/geofences', handlers: [...first, ...fleetHandlers()] } },
});

export const Drawn = story();
export const FirstUse = story(...watchHandlers([]));
export const Failed = story(unreachable('/geofences'));
