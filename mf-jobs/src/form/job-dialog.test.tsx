import {
  type FieldPath,
  fieldAbilities,
  itemNameOf,
  SETTABLE_ITEM_FIELDS,
  SETTABLE_JOB_FIELDS,
} from '@kerbside/domain/job-settings/field-settings';
import { makeProfile, renderScreen } from '@kerbside/platform/testing';
import { act, screen, waitFor, within } from '@testing-library/react';
import { HttpResponse, http, type RequestHandler } from 'msw';
import type { Job } from '../generated/endpoints';
import { jobsServer, refusal } from '../testing/jobs-server';
import { DAY, makeCompletedJob, makeItem, makeJob, onVan } from '../testing/make-job';
import { JobDialog } from './job-dialog';

interface FormOptions {
  mode?: 'copy' | 'reattempt';
  /** What the server holds, where that is not just the job. */
  stored?: Job[];
  handlers?: RequestHandler[];
  profile?: Parameters<typeof makeProfile>[0];
}

const answer = (path: string, data: object[]) =>
  http.get(`/api/v2${path}`, () => HttpResponse.json({ data }));

/** Resolves once the form's lists have arrived. */
async function renderForm(
  job?: Job,
  { mode, stored = job ? [{ ...job }] : [], ...options }: FormOptions = {},
) {
  const onClose = jest.fn();
  const server = jobsServer(stored);
  const dialog = job ? (
    <JobDialog job={job} mode={mode} onClose={onClose} />
  ) : (
    <JobDialog blank={{ date: DAY, type: 'Delivery' }} onClose={onClose} />
  );
  const { user, router } = renderScreen(dialog, {
    handlers: [...(options.handlers ?? []), ...server.handlers],
    profile: makeProfile(options.profile),
  });
  await screen.findByText('Van 3');

  async function fill(label: string, text: string) {
    await user.clear(input(label));
    if (text) await user.paste(text);
  }
  const save = () => user.click(screen.getByText(/^(Save|Reattempt)$/));
  const closed = () => waitFor(() => expect(onClose).toHaveBeenCalled());
  return { user, router, fill, save, closed, onClose, saves: server.saves };
}

const input = (label: string) => screen.getByLabelText(label, { selector: 'input, textarea, select' });
const openSection = (user: ReturnType<typeof renderScreen>['user'], name: string) =>
  user.click(within(screen.getByLabelText(name, { selector: '[role=group]' })).getByText('More fields'));
const expectError = (label: string, message: string) =>
  waitFor(() => expect(input(label)).toHaveAccessibleDescription(message));

it('creates a job with its items, sending only what was filled in', async () => {
  const { user, fill, save, closed, saves } = await renderForm();
  await fill('D.O. No.', '007/A #1');
  await fill('Address', '1 Example Street');
  await user.click(screen.getByText('Add item'));
  await fill('SKU', 'BOX-S');
  await save();
  await closed();

  expect(saves[0]?.data).toEqual({
    type: 'Delivery',
    do_number: '007/A #1',
    date: DAY,
    address: '1 Example Street',
    items: [{ sku: 'BOX-S', quantity: '1' }],
  });
});

it('names each problem on its field, goes to the first, and sends nothing', async () => {
  const { user, fill, save, saves } = await renderForm();
  await user.selectOptions(input('Type'), 'Collection');
  await openSection(user, 'Address');
  await fill('Latitude', '47.1');
  await fill('Date', '31/02/2027');
  await fill('Weight (kg)', '5 kg');
  await user.click(screen.getByText('Add item'));
  await save();

  await expectError('C.O. No.', 'C.O. No. cannot be blank.');
  await expectError('Weight (kg)', 'Weight must be a number, not "5 kg".');
  await expectError('Longitude', 'Longitude cannot be blank: give both latitude and longitude, or neither.');
  await expectError('Date', 'Date must be a real date as DD/MM/YYYY, not "31/02/2027".');
  await expectError('SKU', 'An item needs a SKU or a description.');
  await waitFor(() => expect(input('C.O. No.')).toHaveFocus());
  expect(saves).toEqual([]);
});

it("puts the server's refusal on its field, where it stays as the focus moves", async () => {
  const message = 'Job with the same D.O. number and type already exists.';
  const { user, fill } = await renderForm(makeJob(1), {
    handlers: [http.put('/api/v2/jobs/:id', () => refusal(422, message, [{ field: 'do_number', message }]))],
  });
  await fill('D.O. No.', 'DO-0002');
  await user.type(input('Address'), '{Enter}');
  await waitFor(() => expect(input('D.O. No.')).toHaveFocus());
  await user.tab();
  expect(input('D.O. No.')).toHaveAccessibleDescription(message);
});

it('updates only the changed fields, against the version that it opened', async () => {
  const items = [makeItem(), makeItem({ id: 'item-2', sku: 'CRT-1' })];
  const { user, fill, save, closed, saves } = await renderForm(
    makeJob(1, { version: 4, city: 'Leeds', items }),
  );
  await fill('City', '');
  await fill('Date', '5.3.2027');
  await user.click(screen.getByLabelText('Remove item 1'));
  await save();
  await closed();

  expect(saves).toEqual([
    {
      ifMatch: '"4"',
      data: {
        city: '',
        date: '2027-03-05',
        items: [expect.objectContaining({ id: 'item-2', sku: 'CRT-1' })],
      },
    },
  ]);
});

it.each([
  [false, { address_lat: '', address_lng: '' }],
  [true, { address_lat: '47.1', address_lng: '9.5' }],
])('a new address keeps the old pin only when asked (%s)', async (keeps, pin) => {
  const { user, fill, save, closed, saves } = await renderForm(
    makeJob(1, { address_lat: 47.1, address_lng: 9.5 }),
  );
  expect(screen.queryByText(/old latitude/)).not.toBeInTheDocument();
  await fill('Address', '9 Other Road');
  const keep = await screen.findByText('Keep them');
  if (keeps) await user.click(keep);
  await save();
  await closed();
  expect(saves).toMatchObject([{ data: { address: '9 Other Road', ...pin } }]);
});

it('keeps the typing on a conflict, shows the other change, and then saves over it', async () => {
  const errors = [{ field: 'address', message: 'Kim changed Address while you were editing.' }];
  const conflict = http.put('/api/v2/jobs/:id', () => refusal(409, 'Conflict.', errors), { once: true });
  const theirs = makeJob(1, { version: 2, address: 'Their Road', zone: 'North' });
  const { fill, save, closed, saves } = await renderForm(makeJob(1), {
    handlers: [conflict],
    stored: [theirs],
  });
  await fill('Address', 'My Road');
  await save();

  expect(await screen.findByText(/Kim changed Address.* It is now "Their Road"/)).toBeInTheDocument();
  expect(input('Address')).toHaveValue('My Road');
  await save();
  await closed();
  expect(saves).toEqual([{ ifMatch: '"2"', data: { address: 'My Road' } }]);
});

it('does not save over a change that the conflict did not show', async () => {
  const errors = [{ field: 'address', message: 'Kim changed Address while you were editing.' }];
  const conflict = http.put('/api/v2/jobs/:id', () => refusal(409, 'Conflict.', errors), { once: true });
  const theirs = makeJob(1, { version: 2, address: 'Their Road', instructions: 'Ring twice' });
  const { fill, save, closed, saves } = await renderForm(makeJob(1), {
    handlers: [conflict],
    stored: [theirs],
  });
  await fill('Address', 'My Road');
  await save();
  await screen.findByText(/Kim changed Address/);
  await fill('Instructions', 'Knock');
  await save();
  await closed();

  expect(saves).toMatchObject([{ ifMatch: '"1"' }]);
});

it('asks before it drops what was typed', async () => {
  const { user, fill, onClose } = await renderForm();
  await fill('Address', 'Half an addr');
  await user.keyboard('{Escape}');
  await user.click(await screen.findByText('Keep editing'));
  expect(onClose).not.toHaveBeenCalled();
  expect(input('Address')).toHaveValue('Half an addr');
});

it('asks before Back drops what was typed, and goes back once that is agreed', async () => {
  const { user, router, fill, onClose } = await renderForm();
  await act(() => router.navigate('/jobs'));
  await fill('Address', 'Half an addr');
  // Leaving an edited input makes user-event call act, which must not happen inside the act below.
  await user.tab();

  await act(() => router.navigate(-1));
  await user.click(await screen.findByText('Keep editing'));
  expect(router.state.location.pathname).toBe('/jobs');

  await act(() => router.navigate(-1));
  await user.click(await screen.findByText('Discard'));
  await waitFor(() => expect(router.state.location.pathname).toBe('/'));
  expect(onClose).toHaveBeenCalled();
});

it('has the browser ask before a reload only once something is typed', async () => {
  const { fill } = await renderForm();
  const mayUnload = () => window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
  expect(mayUnload()).toBe(true);
  await fill('Address', 'Half an addr');
  expect(mayUnload()).toBe(false);
});

it('adds a pick-up', async () => {
  const { user, fill, save, closed, saves } = await renderForm(makeJob(1));
  expect(screen.queryByLabelText('Pick-up address')).not.toBeInTheDocument();
  await user.click(screen.getByText('Add a pick-up'));
  await fill('Pick-up address', '2 Mill Lane');
  await save();
  await closed();
  expect(saves[0]?.data).toEqual({ pick_up_address: '2 Mill Lane' });
});

it('fills the recipient from a contact, leaving nothing of the one before', async () => {
  const contact = { id: 'contact-1', name: 'Ada', address: '5 Mill Lane', address_lat: 47, address_lng: 9 };
  const { user, fill, save, closed, saves } = await renderForm(
    makeJob(1, { phone_number: '+441130000000', instructions: 'Ring', address_lat: 1, address_lng: 1 }),
    { handlers: [answer('/contacts', [contact])] },
  );
  await fill('Deliver to', 'ad');
  await screen.findByText('5 Mill Lane');
  await user.keyboard('{ArrowDown}{Enter}');
  await save();
  await closed();
  expect(saves[0]?.data).toEqual({
    deliver_to_collect_from: 'Ada',
    address: '5 Mill Lane',
    address_lat: '47',
    address_lng: '9',
    phone_number: '',
  });
});

it('warns of a number that is still open on another date, and saves all the same', async () => {
  const { fill, save, closed } = await renderForm(undefined, {
    stored: [makeJob(7, { date: '2027-03-01' })],
  });
  await fill('D.O. No.', 'DO-0007');
  await screen.findByText(/DO-0007 is also open on 01\/03\/2027/);
  await fill('Address', '1 Example Street');
  await save();
  await closed();
});

it('copies a delivery as a collection, without its status, its sequence or the ids and results of its items', async () => {
  const items = [makeItem({ reject_quantity: 1 })];
  const job = makeCompletedJob(1, { date: '2099-01-05', job_sequence: 4, tags: ['cold'], items });
  const { save, closed, saves } = await renderForm(job, { mode: 'copy' });
  await save();
  await closed();
  expect(saves[0]?.data).toEqual({
    type: 'Collection',
    do_number: 'DO-0001',
    date: '2099-01-05',
    assign_to: 'Van 1',
    deliver_to_collect_from: 'Customer 1',
    address: '1 Example Street',
    tags: ['cold'],
    items: [{ sku: 'BOX-S', description: 'Small parcel', quantity: '2' }],
  });
});

it('lets a dispatcher who cannot edit choose the day and van of a reattempt', async () => {
  const sent: unknown[] = [];
  const reattempt = http.post('/api/v2/jobs/reattempt', async ({ request }) => {
    sent.push(await request.json());
    return HttpResponse.json({ data: [makeJob(2)] });
  });
  const friday = makeCompletedJob(1, { ...onVan(1), status: 'failed', date: '2099-01-02' });
  const { user, save, closed } = await renderForm(friday, {
    mode: 'reattempt',
    handlers: [reattempt],
    profile: { role: 'dispatcher', organisation: { non_working_weekdays: [6, 7] } },
  });
  expect(input('Address')).toBeDisabled();
  await user.selectOptions(input('Vehicle'), 'Van 2');
  await save();
  await closed();
  expect(sent).toEqual([{ data: { id: 'job-1', date: '2099-01-05', assign_to: 'Van 2' } }]);
});

describe('under the job settings', () => {
  const PATHS: FieldPath[] = [...SETTABLE_JOB_FIELDS, ...SETTABLE_ITEM_FIELDS];

  function profileWith(choose: (path: FieldPath) => object) {
    const byName = (paths: FieldPath[]) => ({
      Delivery: Object.fromEntries(paths.map((path) => [itemNameOf(path) ?? path, choose(path)])),
      Collection: {},
    });
    return {
      jobSettings: { fields: byName(SETTABLE_JOB_FIELDS), item_fields: byName(SETTABLE_ITEM_FIELDS) },
    };
  }
  const labels = () =>
    [...document.querySelectorAll('label')].map(({ textContent }) => textContent.replace(/ \(.*/, '')).sort();

  it('every field can be shown, under its own label', async () => {
    await renderForm(makeJob(1), { profile: profileWith((path) => ({ display: 'always', label: path })) });
    await waitFor(() => expect(labels()).toEqual(PATHS.toSorted()));
  });

  it('no field that is off shows, even with a value', async () => {
    const isKept = (path: FieldPath) => !fieldAbilities(path).hide || path === 'assign_to';
    const profile = profileWith((path) => ({ display: isKept(path) ? 'always' : 'off', label: path }));
    await renderForm(makeJob(1, { zone: 'North' }), { profile });
    expect(labels()).toEqual(PATHS.filter(isKept).sort());
    expect(screen.queryByText('More fields')).not.toBeInTheDocument();
  });

  it('a required dropdown is asked for, and an automatic number is not', async () => {
    const zone = { label: 'Round', required: true, values: ['North', 'South'], restricted: true };
    const { user, fill, save, closed, saves } = await renderForm(undefined, {
      profile: {
        jobSettings: {
          fields: { Delivery: { zone }, Collection: {} },
          numbering: { enabled: true, prefix: 'K', digits: 3 },
        },
      },
    });
    await fill('Address', '1 Example Street');
    await save();
    await expectError('Round', 'Round cannot be blank.');
    await user.selectOptions(input('Round'), 'South');
    await save();
    await closed();
    expect(saves[0]?.data).toEqual({
      type: 'Delivery',
      date: DAY,
      address: '1 Example Street',
      zone: 'South',
    });
  });
});

it('is read-only once the job is finished', async () => {
  await renderForm(makeCompletedJob(1));
  expect(screen.getByText(/This job is finished/)).toBeInTheDocument();
  expect(input('Address')).toBeDisabled();
  expect(screen.queryByText('Save')).not.toBeInTheDocument();
});
