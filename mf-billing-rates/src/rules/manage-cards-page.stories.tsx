import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { delay, HttpResponse, http } from 'msw';
import { NO_RULES, ratesServer } from '../testing/rates-server';
import { ManageCardsPage } from './manage-cards-page';

export default { component: ManageCardsPage, parameters: { layout: 'fullscreen' } } satisfies Meta;

const story = (query = '', handlers = ratesServer().handlers): StoryObj => ({
  parameters: { screen: { url: `/rate-card/manage-cards${query}`, handlers } },
});

export const Cards = story();
export const FlatFeeCard = story('?edit=standard');
export const SummedCard = story('?edit=monthly');
export const Modifiers = story('?tab=modifiers');
export const Modifier = story('?tab=modifiers&edit=zone');
export const LookupTable = story('?tab=tables&edit=zones');
export const FirstUse = story('', ratesServer(NO_RULES).handlers);
export const Loading = story('', [http.get('/api/v2/*', () => delay('infinite'))]);
export const Failed = story('', [http.get('/api/v2/*', () => HttpResponse.error())]);
