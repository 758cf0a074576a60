import { makeProfile, mockApi, renderScreen, type ScreenOptions } from '@kerbside/platform/testing';
import { act, screen, waitFor, within } from '@testing-library/react';
import { fleetHandlers, makeJob, sampleJobs, unreachable } from '../testing/mock-fleet';
import { WithLiveUpdates } from '../testing/with-live-updates';
import { MapPage } from './map-page';

const DAY = '/map?date=2027-03-04';

function renderPage(options: ScreenOptions = {}) {
  const page = (
    <WithLiveUpdates>
      <MapPage />
    </WithLiveUpdates>
  );
  return renderScreen(page, { url: DAY, handlers: fleetHandlers(), ...options });
}

const listed = () => screen.getAllByRole('option').map((option) => option.firstChild?.textContent);

// jsdom has no canvas; the markers are drawn in the browser journeys.
beforeEach(() => {
  jest.spyOn(HTMLCanvasElement.prototype, 'getContext').mockReturnValue(null);
});

describe('the live map', () => {
  it('says in words what it shows and what it cannot', async () => {
    const { user } = renderPage();
    expect(await screen.findByText('3 jobs and 2 vehicles on the map')).toBeVisible();

    await user.click(screen.getByRole('button', { name: '1 job has no location' }));
    expect(listed()).toEqual(['DO-4']);
  });

  it('filters map and list by a status count, in the address', async () => {
    const { user, router } = renderPage();
    await user.click(await screen.findByRole('button', { name: 'Completed 1' }));

    expect(listed()).toEqual(['DO-1']);
    expect(await screen.findByText('1 job and 2 vehicles on the map')).toBeVisible();
    expect(router.state.location.search).toContain('status=completed');
  });

  it('summarises a chosen job and links to it in the day view', async () => {
    const { user } = renderPage();
    await user.click(await screen.findByRole('option', { name: /DO-2.*Van 1/ }));
    const summary = screen.getByRole('region', { name: 'Job DO-2' });

    expect(summary).toHaveTextContent(/Out for delivery.*Customer 2.*09:00-12:00.*Van 1/);
    expect(within(summary).getByRole('link', { name: 'Open job' })).toHaveAttribute(
      'href',
      '/jobs/day-all/2027-03-04?job=job-2',
    );
  });

  it('is driven by J, K and Esc', async () => {
    const { user } = renderPage();
    await screen.findByRole('listbox', { name: 'Jobs' });
    await user.keyboard('jjjk');
    expect(screen.getByRole('option', { selected: true })).toHaveTextContent('DO-2');

    await user.keyboard('{Escape}');
    expect(screen.queryByRole('region', { name: 'Job DO-2' })).toBeNull();
  });

  it("narrows to a chosen vehicle's jobs", async () => {
    const { user } = renderPage({ url: `${DAY}&list=vehicles` });
    await user.click(await screen.findByRole('option', { name: /Van 1 Connected/ }));
    expect(screen.getByRole('region', { name: 'Vehicle Van 1' })).toHaveTextContent('DO-2 2 Sample Street');

    await user.click(screen.getByRole('radio', { name: 'Jobs' }));
    expect(listed()).toEqual(['DO-1', 'DO-2']);
  });

  it('shows a change without a reload', async () => {
    const jobs = sampleJobs();
    const { live } = renderPage({ handlers: fleetHandlers({ jobs }) });
    await screen.findByRole('button', { name: 'Failed 0' });
    jobs[2] = makeJob(3, { status: 'failed' });
    act(() => live.announce({ type: 'changed', tag: 'Job', ids: ['job-3'] }));

    expect(await screen.findByRole('button', { name: 'Failed 1' })).toBeVisible();
  });

  it('keeps the day and warns when it cannot be refreshed', async () => {
    const { live, user } = renderPage();
    await screen.findByRole('listbox', { name: 'Jobs' });
    mockApi([unreachable('/jobs/map'), ...fleetHandlers()]);
    act(() => live.announce({ type: 'changed', tag: 'Job' }));
    const warning = await screen.findByText(/could not be refreshed/);
    expect(listed()).toHaveLength(4);

    mockApi(fleetHandlers());
    await user.click(screen.getByRole('button', { name: 'Retry' }));
    await waitFor(() => expect(warning).not.toBeInTheDocument());
  });

  it('steps to another day, and says what to do with an empty one', async () => {
    const { user } = renderPage();
    await screen.findByRole('listbox', { name: 'Jobs' });
    mockApi(fleetHandlers({ jobs: [] }));
    await user.click(screen.getByRole('button', { name: 'Next day' }));

    expect(await screen.findByRole('link', { name: 'Add jobs' })).toHaveAttribute(
      'href',
      '/jobs/day-all/2027-03-05',
    );
  });

  it('shows no vehicles to someone who may not see them', async () => {
    renderPage({ profile: makeProfile({ role: 'customer' }) });

    expect(await screen.findByText('3 jobs on the map')).toBeVisible();
    expect(screen.queryByRole('radio', { name: 'Vehicles' })).toBeNull();
  });
});
