import { makeProfile, renderScreen, type ScreenOptions } from '@kerbside/platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { HttpResponse, http } from 'msw';
import type { ReactNode } from 'react';
import { CashSearchPage } from './cash-search-page';
import { CashUp } from './cash-up';
import { StatementPage } from './statement-page';
import { CASH_DATE, cashServer } from './testing/cash-server';
import { UnsettledDays } from './unsettled-days';

function show(page: ReactNode, options: ScreenOptions = {}) {
  const { handlers, sent } = cashServer();
  return {
    ...renderScreen(page, { ...options, handlers: [...(options.handlers ?? []), ...handlers] }),
    sent,
  };
}
const inDialog = async () => within(await screen.findByRole('dialog'));

describe('the cash screens', () => {
  it('offer to collect what is outstanding, and refuse a fraction of a penny', async () => {
    const { user, sent } = show(<CashUp date={CASH_DATE} />);
    expect(await screen.findByRole('row', { name: /Van 1/ })).toHaveTextContent(
      /£5.00 short£90.00£10.00 short/,
    );
    await user.click(screen.getByRole('button', { name: 'Collect cash from Van 1' }));
    const form = await inDialog();
    expect(form.getByLabelText(/Amount/)).toHaveValue('10.00');

    await user.keyboard('9.995{Enter}');
    expect(await form.findByText('Amount can have at most 2 decimal places in GBP.')).toBeVisible();
    await user.keyboard('{Backspace}{Enter}');
    expect(await screen.findByText('£9.99 collected from Van 1.')).toBeVisible();
    expect(sent).toEqual([
      ['collections', { vehicle_id: 'van-1', date: CASH_DATE, amount: '9.99', notes: '' }],
    ]);
  });

  it("add up Home's figure, and lead to the other days that are not settled", async () => {
    show(<UnsettledDays date={CASH_DATE} />);
    expect(await screen.findByRole('status')).toHaveTextContent(/£35.00 not handed in.*£25.00.*£10.00/);
    expect(screen.getByRole('link')).toHaveAttribute('href', expect.stringContaining('day-cods/2027-02-26'));
  });

  it('record the rest of a job that was paid short', async () => {
    const { user, sent } = show(<CashUp date={CASH_DATE} />, { url: '/?driver=van-1' });
    await user.click(await screen.findByRole('button', { name: 'Record payment for DO-2' }));
    const form = await inDialog();
    await user.click(form.getByLabelText('Card'));
    await user.click(form.getByRole('button', { name: 'Record payment' }));
    await waitFor(() =>
      expect(sent).toEqual([['payments', { job_id: 'job-2', amount: '5.00', method: 'card', notes: '' }]]),
    );
  });

  it('void only standing entries, and only with a reason', async () => {
    const { user, sent } = show(<CashSearchPage />);
    const buttons = await screen.findAllByRole('button', { name: /^Void/ });
    expect(buttons.map((button) => button.getAttribute('aria-label'))).toEqual([
      'Void £90.00',
      'Void £45.00',
      'Void £100.00',
    ]);
    await user.click(buttons[0]);
    await user.keyboard('{Enter}');
    expect(await (await inDialog()).findByText('Void reason cannot be empty.')).toBeVisible();
    await user.keyboard('Miscounted{Enter}');
    await waitFor(() => expect(sent).toEqual([['entries/entry-5/void', { reason: 'Miscounted' }]]));
  });

  it('tell a customer with no group that there is no statement', async () => {
    const handlers = [http.get('/api/v2/groups/autocomplete', () => HttpResponse.json({ data: [] }))];
    show(<StatementPage />, { profile: makeProfile({ role: 'customer' }), handlers });
    expect(await screen.findByText(/no access to a statement/)).toBeVisible();
    expect(screen.getByRole('button', { name: 'Print' })).toBeDisabled();
  });
});
