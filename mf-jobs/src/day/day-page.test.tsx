import { api } from '@kerbside/api';
import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import { makeProfile } from '@kerbside/platform/testing';
import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { http } from 'msw';
import { refusal } from '../testing/jobs-server';
import { DAY, makeCompletedJob, makeJob, makeJobs, onVan } from '../testing/make-job';
import { renderDay } from '../testing/render-day';

const shownNumbers = () => screen.queryAllByText(/^DO-\d+$/).map((cell) => cell.textContent);
const expectShown = (numbers: string[]) => waitFor(() => expect(shownNumbers()).toEqual(numbers));

it('fetches only the pages in view, and only the fields that its columns show', async () => {
  const { server } = renderDay(makeJobs(1000));
  await screen.findByText('DO-0001');

  fireEvent.scroll(screen.getByRole('grid'), { target: { scrollTop: 36 * 690 } });
  await screen.findByText('DO-0695');
  await screen.findByText('DO-0705');

  expect(server.listings.map(({ page }) => page)).toEqual(['1', '7', '8']);
  expect(server.listings[0]?.fields?.split(',')).not.toContain('items');
});

it('keeps the status, vehicle, search and sort in the address, and takes them to another day', async () => {
  const { user, router } = renderDay([
    makeJob(1),
    makeJob(2, onVan(1)),
    makeJob(3, onVan(1)),
    makeJob(4, onVan(2)),
  ]);

  await user.click(await screen.findByRole('button', { name: 'Assigned 3' }));
  await expectShown(['DO-0002', 'DO-0003', 'DO-0004']);
  await user.selectOptions(screen.getByLabelText('Filter by vehicle'), 'Van 1');
  await user.click(await screen.findByRole('button', { name: 'D.O. No.' }));
  await expectShown(['DO-0003', 'DO-0002']);
  await user.keyboard('/3 Ex');
  await expectShown(['DO-0003']);
  await user.click(screen.getByLabelText('Next day'));
  await user.click(screen.getByLabelText('Collections'));

  expect(router.state.location).toMatchObject({
    pathname: '/jobs/day-collections/2027-03-05',
    search: '?status=assigned&vehicle=van-1&sort=-do_number&query=3+Ex',
  });
});

it('shows one type of job on its own path, worded for that type', async () => {
  renderDay([makeJob(1), makeJob(2, { type: 'Collection' })], { url: `/jobs/day-collections/${DAY}` });
  await expectShown(['DO-0002']);
  expect(screen.getByRole('columnheader', { name: 'C.O. No.' })).toBeInTheDocument();
});

it('shows a change that the server announces', async () => {
  const jobs = [makeJob(1, onVan(1))];
  const { store } = renderDay(jobs);
  await screen.findByText('DO-0001');

  jobs[0] = makeCompletedJob(1);
  act(() => void store.dispatch(api.util.invalidateTags(['Job'])));

  expect(await screen.findByRole('row', { name: /DO-0001 Completed/ })).toBeInTheDocument();
  expect(await screen.findByRole('button', { name: 'Completed 1' })).toBeInTheDocument();
});

it("sends /jobs to the organisation's today", async () => {
  const today = () => `/jobs/day-all/${dateInZone(new Date(), 'Pacific/Kiritimati')}`;
  const before = today();
  const { router } = renderDay([], {
    url: '/jobs',
    profile: makeProfile({ organisation: { time_zone: 'Pacific/Kiritimati' } }),
  });
  await screen.findByText('No jobs on this day');
  expect([before, today()]).toContain(router.state.location.pathname);
});

it('names a date that does not exist, and asks the server nothing', () => {
  const { server } = renderDay([], { url: '/jobs/day-all/2027-02-30' });
  expect(screen.getByText(/"2027-02-30" in the address is not a real date/)).toBeInTheDocument();
  expect(server.listings).toEqual([]);
});

it('offers to clear filters that match nothing', async () => {
  const { user } = renderDay(makeJobs(1), { search: '?status=failed&query=zzz&sort=nonsense' });
  await user.click(await screen.findByRole('button', { name: 'Clear filters' }));
  await expectShown(['DO-0001']);
  expect(screen.getByRole('searchbox')).toHaveValue('');
});

it('says why the jobs did not load, and recovers on Retry', async () => {
  const handlers = ['/api/v2/jobs', '/api/v2/jobs/status_counts'].map((path) =>
    http.get(path, () => refusal(503, 'The server is starting.'), { once: true }),
  );
  const { user } = renderDay(makeJobs(1), { handlers });
  expect(await screen.findByRole('alert')).toHaveTextContent('The server is starting.');
  await user.click(screen.getByRole('button', { name: 'Retry' }));
  await expectShown(['DO-0001']);
  expect(await screen.findByRole('button', { name: 'Unassigned 1' })).toBeInTheDocument();
});

it('gives a user who may only look no way to change anything', async () => {
  renderDay(makeJobs(1), { profile: makeProfile({ role: 'support' }), search: '?job=job-1' });
  await screen.findByRole('button', { name: 'View form' });
  await screen.findByRole('row', { name: /DO-0001/ });
  expect(
    screen.queryByRole('button', { name: /^(Import|Add job|Edit|Assign|Delete job)$/ }),
  ).not.toBeInTheDocument();
  expect(screen.queryByRole('checkbox')).not.toBeInTheDocument();
});
