import { DEFAULT_CONTACTLESS_SETTINGS } from '@kerbside/domain/tracking/contactless';
import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { HttpResponse, http } from 'msw';
import { ContactlessSettingsPage } from './contactless-settings-page';

export default { component: ContactlessSettingsPage, parameters: { layout: 'fullscreen' } } satisfies Meta<
  typeof ContactlessSettingsPage
>;

const handlers = [
  http.all('/api/v2/settings/contactless_signature', () =>
    HttpResponse.json({ data: DEFAULT_CONTACTLESS_SETTINGS }),
  ),
];

export const Defaults: StoryObj = { parameters: { screen: { handlers } } };
