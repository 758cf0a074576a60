import type { Meta, StoryObj } from '@storybook/react-webpack5';
import type { ComponentType } from 'react';
import { ConnectionPage } from './connection-page';
import { DisconnectPage } from './disconnect-page';
import { IntegrationPage } from './integration-page';
import { ReturnPage } from './return-page';
import { BOOKS, connectorsServer, SHOP } from './testing/connectors-server';

export default { component: IntegrationPage, parameters: { layout: 'fullscreen' } } satisfies Meta;

const story = (Screen: ComponentType, url = '/all', connections?: (typeof SHOP)[]): StoryObj => ({
  render: () => <Screen />,
  parameters: { screen: { path: '/:id', url, handlers: connectorsServer(connections).handlers } },
});

export const Installed = story(IntegrationPage);
export const FirstUse = story(IntegrationPage, '/all', []);
export const Orders = story(ConnectionPage, `/${SHOP.id}`);
export const ShopSettings = story(ConnectionPage, `/${SHOP.id}?tab=settings`);
export const ExpiredBooks = story(ConnectionPage, `/${BOOKS.id}?tab=settings`);
export const ConsentRefused = story(ReturnPage);
export const Disconnected = story(DisconnectPage);
