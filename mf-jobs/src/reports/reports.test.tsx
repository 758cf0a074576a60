import { renderScreen, type ScreenOptions } from '@kerbside/platform/testing';
import { makeProfile } from '@kerbside/platform/testing/make-profile';
import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { http } from 'msw';
import { ReportsPage } from './reports-page';
import { needsPlan, reportHandlers } from './testing/reports-server';

// A chart needs a real layout, so the journey draws it.
jest.mock('./report-chart', () => ({ ReportChart: () => null }));

const open = (page: string, { handlers = [], ...options }: ScreenOptions = {}) =>
  renderScreen(<ReportsPage />, {
    path: '/jobs/reports/:page/:date?',
    url: `/jobs/reports/${page}`,
    handlers: [...handlers, ...reportHandlers()],
    ...options,
  });

it.each([
  ['reason', 'none', 'none'],
  ['vehicle', 'No driver', null],
])("asks for a figure's jobs with the report's filters, in the %s row %s", async (by, label, key) => {
  const asked: unknown[] = [];
  const listening = http.post('/api/v2/jobs/search', async ({ request }) => {
    asked.push(await request.clone().json());
  });
  open(`failed-reason-reports?from=2027-03-01&to=2027-03-04&type=Delivery&by=${by}`, {
    handlers: [listening],
  });

  fireEvent.click(await screen.findByLabelText(`20: Failed, ${label}`));
  await waitFor(() =>
    expect(asked).toContainEqual({
      data: {
        type: 'Delivery',
        dates: { from: '2027-03-01', to: '2027-03-04' },
        figure: { name: 'failed', row: { by, key } },
      },
    }),
  );
});

it("shows a day's failures as shares of them all, beside the week's trend", async () => {
  open('2027-03-04?as=percentage');
  const reasons = within(await screen.findByLabelText('Failed attempts by reason', { selector: 'table' }));
  expect(reasons.getByText('Nobody there').nextSibling?.textContent).toBe('44.4%');
  expect(await screen.findByText('Fri 26/02/2027')).toBeTruthy();
});

it('offers a Customer no report on drivers or money', async () => {
  open('job-summary', { profile: makeProfile({ role: 'customer' }) });
  await screen.findByText('Total');
  const tabs = screen.getByLabelText('Report').textContent;
  expect(tabs).toContain('Failed reasons');
  expect(tabs).not.toMatch(/Drivers|Distance|COD/);
  expect(screen.getByLabelText('Split by').textContent).toBe('By dayBy groupBy zone');
});

it('explains an empty range, and a report that the plan lacks', async () => {
  const { unmount } = open('daily-kpi', { handlers: reportHandlers({ rows: [] }) });
  expect(await screen.findByText(/Try other dates/)).toBeTruthy();
  unmount();
  open('time-at-the-door', { handlers: [needsPlan] });
  expect(await screen.findByText('This report needs the Advanced plan.')).toBeTruthy();
});
