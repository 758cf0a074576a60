import { makeProfile } from '@kerbside/platform/testing/make-profile';
import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { HttpResponse, http } from 'msw';
import type { ReactNode } from 'react';
import { CashSearchPage } from './cash-search-page';
import { CashUp } from './cash-up';
import { StatementPage } from './statement-page';
import { CASH_DATE, cashServer } from './testing/cash-server';

export default { parameters: { layout: 'fullscreen' } } satisfies Meta;

const story = (page: ReactNode, screen: object = {}): StoryObj => ({
  render: () => <>{page}</>,
  parameters: { screen: { handlers: cashServer().handlers, ...screen } },
});
const empty = { handlers: cashServer({ isEmpty: true }).handlers };
const cashUp = <CashUp date={CASH_DATE} />;

export const DayCashUp = story(cashUp);
export const OneDriver = story(cashUp, { url: '/?driver=van-1' });
export const NothingDue = story(cashUp, empty);
export const Failed = story(cashUp, { handlers: [http.get('/api/v2/cod/*', () => HttpResponse.error())] });
export const Search = story(<CashSearchPage />);
export const SearchFirstUse = story(<CashSearchPage />, empty);
export const Statement = story(<StatementPage />, { profile: makeProfile({ role: 'customer' }) });
export const EmptyStatement = story(<StatementPage />, empty);
