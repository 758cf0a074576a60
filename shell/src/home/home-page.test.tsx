import { act, screen, within } from '@testing-library/react';
import { homeHandlers } from '../testing/handlers';
import { makeRemote } from '../testing/make-remote';
import { openShell } from '../testing/open-shell';

jest.mock('../remotes/fetch-feature', () => ({}));

const remotes = [
  makeRemote('Jobs', { path: '/jobs/day-all/:date' }),
  makeRemote('Add', { path: '/add-vehicle' }),
];
const findToday = async () => within(await screen.findByRole('region', { name: "Today's jobs by status" }));

it("links each of today's counts to those jobs, and follows changes", async () => {
  const counts = { unassigned: 1200, failed: 2 };
  const { live } = await openShell('/home', { remotes, handlers: homeHandlers({ counts }) });
  const today = await findToday();
  expect(today.getByText('of 1,202 jobs finished')).toBeInTheDocument();
  expect(today.getByRole('link', { name: 'Failed 2' }).getAttribute('href')).toMatch(
    /day-all\/[\d-]{10}\?status=failed$/,
  );

  counts.failed = 3;
  act(() => live.announce({ type: 'changed', tag: 'Job', ids: ['job-1'] }));
  expect(await today.findByRole('link', { name: 'Failed 3' })).toBeInTheDocument();
});

it('still shows the counts when there is no day view to link to', async () => {
  await openShell('/home', { handlers: homeHandlers({ counts: { assigned: 7 } }) });
  const today = await findToday();
  expect(today.getByText('7')).toBeInTheDocument();
  expect(today.queryByRole('link')).not.toBeInTheDocument();
});

it('tells an organisation that has never had a job what to do next', async () => {
  await openShell('/home', { remotes, handlers: homeHandlers({ jobs: 0, vehicles: 1 }) });
  expect(await screen.findByRole('link', { name: 'Add jobs' })).toBeInTheDocument();
  expect(await screen.findByRole('img', { name: 'Done' })).toBeInTheDocument();
});

it('does not take a quiet day for first use', async () => {
  await openShell('/home', { remotes, handlers: homeHandlers({ jobs: 40 }) });
  expect(await screen.findByRole('heading', { name: 'No jobs today' })).toBeInTheDocument();
});
