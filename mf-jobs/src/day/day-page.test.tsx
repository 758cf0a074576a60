import { api } from '@kerbside/api';
import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import { defaultFieldSettings } from '@kerbside/domain/job-settings/field-settings';
import { makeProfile, renderScreen } from '@kerbside/platform/testing';
import { dropdownHoverMs } from '@kerbside/ui';
import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { http } from 'msw';
import { CalendarPage } from '../calendar/calendar-page';
import { SearchPage } from '../search/search-page';
import { jobsServer, refusal } from '../testing/jobs-server';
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

  expect(server.views.searches.map(({ page }) => page)).toEqual(['1', '7', '8']);
  expect(server.views.searches[0]?.fields?.split(',')).not.toContain('items');

  fireEvent.click(screen.getByRole('button', { name: 'Back to top' }));
  expect(screen.getByRole('grid').scrollTop).toBe(0);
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
  expect(server.views.searches).toEqual([]);
});

it('offers to clear filters that match nothing', async () => {
  const { user } = renderDay(makeJobs(1), { search: '?status=failed&query=zzz&sort=nonsense' });
  await user.click(await screen.findByRole('button', { name: 'Clear filters' }));
  await expectShown(['DO-0001']);
  expect(screen.getByRole('searchbox')).toHaveValue('');
});

it('says why the jobs did not load, and recovers on Retry', async () => {
  const handlers = ['/api/v2/jobs/search', '/api/v2/jobs/tally'].map((path) =>
    http.post(path, () => refusal(503, 'The server is starting.'), { once: true }),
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

const headers = () => screen.getAllByRole('columnheader').flatMap((header) => header.textContent || []);
const withColumns = (fields: string[], profile = makeProfile()) => ({
  ...profile,
  job_table_columns: fields.map((field) => ({ field, width: null })),
});

describe('columns', () => {
  it('are added, moved, sized and hidden at once, and each change is saved in turn', async () => {
    const { user, server } = renderDay([makeJob(1, { customer: 'Acme' })], {
      profile: withColumns(['do_number', 'zone']),
    });
    await user.click(await screen.findByText('Columns'));
    await user.click(await screen.findByLabelText('Show Customer'));
    await screen.findByText('Acme');
    await user.click(screen.getByLabelText('Move Customer earlier'));
    expect(headers()).toEqual(['D.O. No.', 'Customer', 'Zone']);
    await user.type(screen.getByLabelText('Width of Customer in pixels'), '999{Enter}');
    await user.click(screen.getByLabelText('Hide Zone'));

    await waitFor(() => expect(server.views.savedColumns).toHaveLength(4));
    expect(server.views.savedColumns.at(-1)).toEqual([
      { field: 'do_number', width: null },
      { field: 'customer', width: 800 },
    ]);
  });

  it('go back, and say so, when a move cannot be saved', async () => {
    renderDay(makeJobs(1), {
      profile: withColumns(['do_number', 'zone', 'city']),
      handlers: [http.put('/api/v2/job_settings', () => refusal(503, 'The server is starting.'))],
    });
    fireEvent.dragStart(await screen.findByText('City'), { dataTransfer: { setData() {} } });
    fireEvent.drop(screen.getByText('Zone'));
    expect(headers()).toEqual(['D.O. No.', 'City', 'Zone']);
    await screen.findByText('Your columns were not saved. The server is starting.');
    expect(headers()).toEqual(['D.O. No.', 'Zone', 'City']);
  });

  it("take the organisation's labels and sort, and leave out what is hidden or unknown", async () => {
    const profile = withColumns(['zone', 'city', 'retired_field']);
    const fields = {
      Delivery: { zone: { ...defaultFieldSettings('zone'), label: 'Patch' } },
      Collection: {},
    };
    const job_settings = { ...profile.job_settings, use_custom_label: true, table_sort: '-zone', fields };
    const { server } = renderDay(makeJobs(1), {
      profile: { ...profile, job_settings, enabled_job_fields: { city: false } },
    });
    await screen.findByText('DO-0001');
    expect(headers()).toEqual(['D.O. No.', 'Patch']);
    expect(server.views.searches[0]?.sort).toBe('-zone');
  });
});

it('filters by keyboard, saves the view, and opens it again on another day', async () => {
  const { user, router } = renderDay([makeJob(1, { zone: 'North' }), makeJob(2, { zone: 'South' })]);
  await screen.findByText('DO-0002');
  await user.keyboard('f');
  await screen.findByPlaceholderText('Filter by');
  await user.keyboard('zone{Enter}Nor{Enter}');
  await expectShown(['DO-0001']);

  await user.keyboard('v');
  await user.type(await screen.findByLabelText('Name this view'), 'North side{Enter}');
  await screen.findByText('View saved: North side');
  await user.click(await screen.findByLabelText('Remove the filter on Zone'));
  await user.keyboard(']v');
  await user.click(await screen.findByText('North side'));
  expect(router.state.location).toMatchObject({ pathname: '/jobs/day-all/2027-03-05', search: '?zone=Nor' });
});

it('opens the saved views under a resting pointer, and closes them as long after it leaves', async () => {
  renderDay(makeJobs(1));
  await screen.findByText('DO-0001');
  const button = screen.getByText('Views');
  const isOpenAfter = (milliseconds: number) => {
    act(() => jest.advanceTimersByTime(milliseconds));
    return button.getAttribute('aria-expanded') === 'true';
  };

  jest.useFakeTimers();
  try {
    fireEvent.pointerEnter(button);
    expect([isOpenAfter(dropdownHoverMs - 1), isOpenAfter(1)]).toEqual([false, true]);
    fireEvent.pointerLeave(button);
    expect([isOpenAfter(dropdownHoverMs - 1), isOpenAfter(1)]).toEqual([true, false]);
  } finally {
    jest.useRealTimers();
  }
});

it('flags a late job beside its status, and filters by the flag', async () => {
  const { user } = renderDay([makeJob(1), makeJob(2, { ...onVan(1), lateness: 'late' })]);
  await user.click(await screen.findByText('Late or at risk'));
  await expectShown(['DO-0002']);
  expect(screen.getByText('DO-0002').closest('tr')).toHaveTextContent('AssignedLate');
});

it("shows each vehicle's progress, idle ones too, and leads to its jobs", async () => {
  const { user } = renderDay([makeCompletedJob(1), makeJob(2, onVan(1)), makeJob(3)], {
    url: `/jobs/day-vehicles/${DAY}`,
  });
  const van = await screen.findByText('Van 1');
  expect(van.closest('tr')).toHaveTextContent('1 of 2 finished');
  expect(screen.getByText('Van 2').closest('tr')).toHaveTextContent('No jobs');
  await user.click(screen.getByText('No vehicle'));
  await expectShown(['DO-0003']);
});

const onTwoDays = () =>
  jobsServer([makeJob(1), makeJob(2, { type: 'Collection' }), makeJob(3, { date: '2027-04-01' })]);

it("counts each day of the month, and not its neighbours' in the total", async () => {
  const { user, router } = renderScreen(<CalendarPage />, {
    url: '/?month=2027-03',
    handlers: onTwoDays().handlers,
  });
  await screen.findByText('2 jobs this month');
  const day = screen.getByText('1 collection').closest('a') as HTMLElement;
  expect(within(day).getByText('2 unassigned')).toBeInTheDocument();
  expect(day).toHaveAttribute('href', `/jobs/day-all/${DAY}`);

  day.focus();
  await user.keyboard('{ArrowDown}');
  expect(document.activeElement).toHaveAttribute('href', '/jobs/day-all/2027-03-11');
  await user.keyboard(']');
  await screen.findByText('1 job this month');
  expect(router.state.location.search).toBe('?month=2027-04');
});

it('searches every date once it has something to look for, and names a range that runs backwards', async () => {
  const server = onTwoDays();
  const { user } = renderScreen(<SearchPage />, { handlers: server.handlers });
  await screen.findByText('Please enter search values.');
  expect(server.views.searches).toEqual([]);

  await user.keyboard('/DO-');
  await expectShown(['DO-0003', 'DO-0002', 'DO-0001']);
  expect(screen.getByText('01/04/2027')).toBeInTheDocument();
  fireEvent.change(screen.getByLabelText('First date'), { target: { value: '2027-05-01' } });
  await screen.findByText('No record found.');
  fireEvent.change(screen.getByLabelText('Last date'), { target: { value: DAY } });
  await screen.findByText('The first date cannot be after the last.');
});
