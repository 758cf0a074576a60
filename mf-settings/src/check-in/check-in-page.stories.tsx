import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { CheckInPage } from './check-in-page';
import { checkInServer } from './testing/check-in-server';

export default { component: CheckInPage, parameters: { layout: 'fullscreen' } } satisfies Meta;

export const Codes: StoryObj = { parameters: { screen: { handlers: checkInServer().handlers } } };
