import { renderScreen } from '@kerbside/platform/testing';
import { act, screen, waitFor, within } from '@testing-library/react';
import { http, type RequestHandler } from 'msw';
import type { Job } from '../generated/endpoints';
import { jobsServer, refusal } from '../testing/jobs-server';
import { DAY, makeCompletedJob, makeItem, makeJob } from '../testing/make-job';
import { JobDialog } from './job-dialog';

function renderForm(job?: Job, handlers: RequestHandler[] = [], stored = job) {
  const onClose = jest.fn();
  const server = jobsServer(stored ? [{ ...stored }] : []);
  const dialog = job ? (
    <JobDialog job={job} onClose={onClose} />
  ) : (
    <JobDialog blank={{ date: DAY, type: 'Delivery' }} onClose={onClose} />
  );
  const { user, router } = renderScreen(dialog, { handlers: [...handlers, ...server.handlers] });

  async function fill(label: string, text: string) {
    await user.clear(input(label));
    if (text) await user.paste(text);
  }
  const save = () => user.click(screen.getByText('Save'));
  const closed = () => waitFor(() => expect(onClose).toHaveBeenCalled());
  return { user, router, fill, save, closed, onClose, saves: server.saves };
}

const input = (label: string) => screen.getByLabelText(label, { selector: 'input, textarea, select' });
const expectError = (label: string, message: string) =>
  waitFor(() => expect(input(label)).toHaveAccessibleDescription(message));

it('creates a job with its items, sending only what was filled in', async () => {
  const { user, fill, save, closed, saves } = renderForm();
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
    items: [{ sku: 'BOX-S', description: '', quantity: '1', weight: '' }],
  });
});

it('names each problem on its field, goes to the first, and sends nothing', async () => {
  const { user, fill, save, saves } = renderForm();
  await user.selectOptions(input('Type'), 'Collection');
  await fill('Latitude', '47.1');
  await fill('Weight', '5 kg');
  await user.click(screen.getByText('Add item'));
  await save();

  await expectError('C.O. No.', 'C.O. No. cannot be blank.');
  await expectError('Weight', 'Weight must be a number, not "5 kg".');
  await expectError('Longitude', 'Longitude cannot be blank: give both latitude and longitude, or neither.');
  await expectError('SKU', 'An item needs a SKU or a description.');
  await waitFor(() => expect(input('C.O. No.')).toHaveFocus());
  expect(saves).toEqual([]);
});

it("puts the server's refusal on its field, where it stays as the focus moves", async () => {
  const message = 'Job with the same D.O. number and type already exists.';
  const { user, fill } = renderForm(makeJob(1), [
    http.put('/api/v2/jobs/:id', () => refusal(422, message, [{ field: 'do_number', message }])),
  ]);
  await fill('D.O. No.', 'DO-0002');
  await user.type(input('Address'), '{Enter}');
  await waitFor(() => expect(input('D.O. No.')).toHaveFocus());
  await user.tab();
  expect(input('D.O. No.')).toHaveAccessibleDescription(message);
});

it('updates only the changed fields, against the version that it opened', async () => {
  const items = [makeItem(), makeItem({ id: 'item-2', sku: 'CRT-1' })];
  const { user, fill, save, closed, saves } = renderForm(makeJob(1, { version: 4, city: 'Leeds', items }));
  await fill('City', '');
  await user.click(screen.getByLabelText('Remove item 1'));
  await save();
  await closed();

  expect(saves).toEqual([
    { ifMatch: '"4"', data: { city: '', items: [expect.objectContaining({ id: 'item-2', sku: 'CRT-1' })] } },
  ]);
});

it('warns that a new address still has the old pin, and removes that when asked', async () => {
  const { user, fill, save, closed, saves } = renderForm(makeJob(1, { address_lat: 47.1, address_lng: 9.5 }));
  expect(screen.queryByText(/old latitude/)).not.toBeInTheDocument();
  await fill('Address', '9 Other Road');
  await user.click(await screen.findByText('Remove them'));
  expect(screen.queryByText(/old latitude/)).not.toBeInTheDocument();
  await save();
  await closed();

  expect(saves).toMatchObject([{ data: { address: '9 Other Road', address_lat: '', address_lng: '' } }]);
});

it('keeps the typing on a conflict, shows the other change, and then saves over it', async () => {
  const errors = [{ field: 'address', message: 'Kim changed Address while you were editing.' }];
  const conflict = http.put('/api/v2/jobs/:id', () => refusal(409, 'Conflict.', errors), { once: true });
  const theirs = makeJob(1, { version: 2, address: 'Their Road', zone: 'North' });
  const { fill, save, closed, saves } = renderForm(makeJob(1), [conflict], theirs);
  await fill('Address', 'My Road');
  await save();

  expect(await screen.findByText(/Kim changed Address.* It is now "Their Road"/)).toBeInTheDocument();
  expect(input('Address')).toHaveValue('My Road');
  await save();
  await closed();
  expect(saves).toEqual([{ ifMatch: '"2"', data: { address: 'My Road' } }]);
});

it('asks before it drops what was typed', async () => {
  const { user, fill, onClose } = renderForm();
  await fill('Address', 'Half an addr');
  await user.keyboard('{Escape}');
  await user.click(await screen.findByText('Keep editing'));
  expect(onClose).not.toHaveBeenCalled();
  expect(input('Address')).toHaveValue('Half an addr');
});

it('asks before Back drops what was typed, and goes back once that is agreed', async () => {
  const { user, router, fill, onClose } = renderForm();
  await act(() => router.navigate('/jobs'));
  await fill('Address', 'Half an addr');

  await act(() => router.navigate(-1));
  await user.click(await screen.findByText('Keep editing'));
  expect(router.state.location.pathname).toBe('/jobs');

  await act(() => router.navigate(-1));
  await user.click(await screen.findByText('Discard'));
  await waitFor(() => expect(router.state.location.pathname).toBe('/'));
  expect(onClose).toHaveBeenCalled();
});

it('has the browser ask before a reload only once something is typed', async () => {
  const { fill } = renderForm();
  const mayUnload = () => window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
  expect(mayUnload()).toBe(true);
  await fill('Address', 'Half an addr');
  expect(mayUnload()).toBe(false);
});

it('shows the rarer fields of a section when asked', async () => {
  const { user } = renderForm();
  expect(screen.queryByLabelText('Pick-up address')).not.toBeInTheDocument();
  await user.click(within(screen.getByLabelText('Pick-up')).getByText('More fields'));
  expect(input('Pick-up address')).toBeEnabled();
});

it('is read-only once the job is finished', () => {
  renderForm(makeCompletedJob(1));
  expect(screen.getByText(/This job is finished/)).toBeInTheDocument();
  expect(input('Address')).toBeDisabled();
  expect(screen.queryByText('Save')).not.toBeInTheDocument();
});
