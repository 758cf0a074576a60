import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { ErrorPage, NotFoundPage } from './error-pages';

export default { parameters: { layout: 'fullscreen' } } satisfies Meta;

export const NotFound: StoryObj = { render: () => <NotFoundPage /> };
export const Crashed: StoryObj = { render: () => <ErrorPage /> };
