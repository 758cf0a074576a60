import type { Meta, StoryObj } from '@storybook/react-webpack5';
import type { ComponentType } from 'react';
import { TemplatePage } from './editor/template-page';
import { MessageLogPage } from './log/message-log-page';
import { NotificationsPage } from './notifications-page';
import { RecipientsTab } from './recipients-tab';
import { messagingServer, ON_THE_WAY } from './testing/messaging-server';

export default { component: NotificationsPage, parameters: { layout: 'fullscreen' } } satisfies Meta;

const story = (Screen: ComponentType, options = {}): StoryObj => ({
  render: () => <Screen />,
  parameters: { screen: { handlers: messagingServer().handlers, ...options } },
});

export const Templates = story(NotificationsPage);
export const FirstUse = story(NotificationsPage, { handlers: messagingServer([]).handlers });
export const Editor = story(TemplatePage, { path: '/:id', url: `/${ON_THE_WAY.id}` });
export const DriverAlerts = story(NotificationsPage, { url: '/?tab=alerts' });
export const Gateway = story(NotificationsPage, { url: '/?tab=gateway' });
export const OptOuts = story(NotificationsPage, { url: '/?tab=opt-outs' });
export const Recipients = story(RecipientsTab);
export const Log = story(MessageLogPage);
