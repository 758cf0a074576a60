import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { HttpResponse, http } from 'msw';
import { NO_RULES, ratesServer } from '../testing/rates-server';
import { CalculationPage } from './calculation-page';

export default { component: CalculationPage, parameters: { layout: 'fullscreen' } } satisfies Meta;

const at = (query: string, handlers = ratesServer(undefined, 60).handlers): StoryObj => ({
  parameters: { screen: { url: `/rate-card/calculation?from=2027-03-01${query}`, handlers } },
});

export const PriceLines = at('&open=job-1');
export const Unpriced = at('&open=job-2');
export const FirstUse = at('', ratesServer(NO_RULES, 0).handlers);
export const Failed = at('', [http.get('/api/v2/*', () => HttpResponse.error())]);
