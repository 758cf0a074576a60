import { MAX_IMPORT_BYTES } from '@kerbside/domain/imports/import-limits';
import { makeProfile, renderScreen } from '@kerbside/platform/testing';
import { fireEvent, screen, within } from '@testing-library/react';
import { HttpResponse, http, type RequestHandler } from 'msw';
import type { JobImport } from '../generated/endpoints';
import { ImportDialog } from './import-dialog';
import { importReducer } from './import-state';
import { importServer, makeImport, makeRowErrors } from './testing/import-server';

const orders = () => new File(['D.O. No.,Address'], 'orders.csv', { type: 'text/csv' });
const button = (name: string) => screen.findByRole('button', { name });

function open(result: Partial<JobImport> = {}, overrides: RequestHandler[] = [], profile = makeProfile()) {
  const { handlers, requests } = importServer(makeImport(result));
  const props = { onClose: jest.fn(), onShowDate: jest.fn() };
  const view = renderScreen(<ImportDialog date="2027-03-04" type="Collection" {...props} />, {
    handlers: [...overrides, ...handlers],
    profile,
  });
  const press = async (name: string) => view.user.click(await button(name));
  async function importFile(action = 'Import') {
    await view.user.upload(await screen.findByLabelText('File to import'), orders());
    await press(action);
  }
  return { ...view, ...props, requests, press, importFile };
}

function drop(...files: File[]) {
  fireEvent.drop(document.body, { dataTransfer: { types: ['Files'], files } });
}

beforeEach(() => sessionStorage.clear());

it('imports a file into the day and type in view', async () => {
  const { importFile, press, requests, onClose } = open();
  expect(await screen.findByRole('dialog', { name: 'Import collections for 04/03/2027' })).toBeVisible();
  await importFile();

  expect(await screen.findByText('Import successful')).toBeVisible();
  expect(screen.getByText('Created').nextSibling).toHaveTextContent('600');
  expect(requests).toMatchObject([
    {
      id: 'upload-1',
      type: 'Collection',
      date: '2027-03-04',
      delete: false,
      metadata: { filename: 'orders.csv' },
    },
  ]);
  await press('Done');
  expect(onClose).toHaveBeenCalled();
});

it('leads to the day that the jobs landed on', async () => {
  const { importFile, press, onShowDate } = open({ dates: [{ date: '2027-03-09', jobs: 600 }] });
  await importFile();
  await press('Show 09/03/2027');
  expect(onShowDate).toHaveBeenCalledWith('2027-03-09');
});

it('lists refused rows under their headings, the first few at first', async () => {
  const invalid_jobs = makeRowErrors(8, 'Weight must be a number, not "<b>heavy</b>".');
  const { importFile, press } = open({ refused: 8, skipped: 8, invalid_jobs });
  await importFile();

  const table = within(await screen.findByRole('table', { name: 'Invalid Jobs' }));
  expect(
    table.getByRole('row', { name: '9 DO-1002 Weight must be a number, not "<b>heavy</b>".' }),
  ).toBeVisible();
  expect(table.queryByText('DO-1008')).toBeNull();
  await press('Show all 8');
  expect(table.getByText('DO-1008')).toBeVisible();
  expect(screen.getByRole('alert')).toHaveTextContent('8 jobs were refused');
});

it('names missing headers, and goes back for another file', async () => {
  const { importFile, press } = open({
    status: 'failed',
    processed: 0,
    dates: [],
    missing_headers: ['Address'],
  });
  await importFile();
  const heading = await screen.findByRole('heading', { name: 'Missing required headers' });
  expect(heading.parentElement).toHaveTextContent('Address');
  await press('Import another file');
  expect(await button('Import')).toBeDisabled();
});

it('shows true progress, picks it up again when reopened, and can be stopped', async () => {
  const running = { status: 'in_progress', total: 2000, processed: 500, progress: 25 } as const;
  const first = open(running);
  await first.importFile();
  await screen.findByText('500 of 2,000 jobs');
  first.unmount();

  const { press } = open(running);
  await screen.findByText('500 of 2,000 jobs');
  expect(screen.getByRole('progressbar', { name: 'Import progress' })).toHaveAttribute('aria-valuenow', '25');
  await press('Stop');
  expect(await screen.findByText('The import was stopped.')).toBeVisible();
});

it('says so when Stop does not reach the server', async () => {
  const { importFile, press } = open({ status: 'in_progress', total: 2000, processed: 500 }, [
    http.post('/api/v2/jobs/import/:id/stop', () =>
      HttpResponse.json({ code: 'unavailable', message: 'The server is starting.' }, { status: 503 }),
    ),
  ]);
  await importFile();
  await screen.findByText('500 of 2,000 jobs');
  await press('Stop');
  expect(await screen.findByText('The server is starting.')).toBeVisible();
});

it('previews a replacement, and writes only once it is confirmed', async () => {
  const { user, importFile, press, requests } = open({ deleted: 12 });
  await user.click(await screen.findByRole('checkbox', { name: /^Replace the jobs of 04\/03\/2027/ }));
  await importFile('Review changes');
  expect((await screen.findByText('To delete')).nextSibling).toHaveTextContent('12');
  expect(requests).toMatchObject([{ delete: true, preview: true }]);

  await press('Replace jobs');
  await screen.findByText('Import successful');
  expect(requests[1]).toMatchObject({ id: 'upload-1', delete: true, preview: false });
});

it('offers no replacement to someone who may not delete', async () => {
  open({}, [], makeProfile({ role: 'dispatcher' }));
  await screen.findByLabelText('File to import');
  expect(screen.queryByRole('checkbox')).toBeNull();
});

it('returns to the form, with the cause and the file, when the upload fails', async () => {
  const refusal = HttpResponse.json({ code: 'forbidden', message: 'The link has expired.' }, { status: 403 });
  const { importFile } = open({}, [http.put('/api/v2/uploads/1', () => refusal)]);
  await importFile();
  expect(await screen.findByRole('alert')).toHaveTextContent('The link has expired.');
  expect(await button('Import')).toBeEnabled();
});

it('says when the chosen file can no longer be read', async () => {
  const { press } = open();
  await screen.findByLabelText('File to import');
  drop(Object.assign(orders(), { arrayBuffer: () => Promise.reject(new Error('NotReadableError')) }));
  await press('Import');
  expect(await screen.findByRole('alert')).toHaveTextContent('orders.csv could not be read');
});

it('takes one dropped file, unless it is too large', async () => {
  open();
  await screen.findByLabelText('File to import');
  drop(orders(), orders());
  expect(screen.getByRole('alert')).toHaveTextContent('Import one file at a time.');
  drop(Object.defineProperty(orders(), 'size', { value: MAX_IMPORT_BYTES + 1 }));
  expect(screen.getByRole('alert')).toHaveTextContent('orders.csv is larger than 50 MB.');
  drop(orders());
  expect(await button('Import')).toBeEnabled();
});

it('offers a template with the headers of the type in view', async () => {
  open();
  const link = await screen.findByRole<HTMLAnchorElement>('link', { name: 'Download a template' });
  expect(decodeURIComponent(link.href)).toContain('"C.O. No.","Date","Time window"');
});

it('blocks a reset while a replacement awaits its answer', () => {
  const confirming = { step: 'success', result: makeImport({ preview: true }), isConfirming: true } as const;
  expect(importReducer(confirming, { type: 'reset' })).toBe(confirming);
  expect(importReducer(confirming, { type: 'declined' })).toEqual({ step: 'new_file' });
});
