import { makeProfile } from '@kerbside/platform/testing/make-profile';
import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { builderPath, NEW } from '../paths';
import { mockChecks } from '../testing/mock-checks';
import { BuilderPage } from './builder-page';

export default { component: BuilderPage, parameters: { layout: 'fullscreen' } } satisfies Meta<
  typeof BuilderPage
>;

const story = (id: string, more?: object): StoryObj => ({
  parameters: {
    screen: { url: builderPath(id), path: builderPath(':id'), handlers: mockChecks().handlers, ...more },
  },
});

export const Editing = story('daily');
export const New = story(NEW);
export const ForSomeVehicles = story('lorries');
export const ReadOnly = story('daily', { profile: makeProfile({ role: 'dispatcher' }) });
export const Gone = story('deleted');
