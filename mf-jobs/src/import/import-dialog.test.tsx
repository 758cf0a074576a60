import { MAX_IMPORT_BYTES } from '@kerbside/domain/imports/import-limits';
import { makeProfile, renderScreen } from '@kerbside/platform/testing';
import { fireEvent, screen, within } from '@testing-library/react';
import { HttpResponse, http, type RequestHandler } from 'msw';
import type { JobImport } from '../generated/endpoints';
import { ImportDialog } from './import-dialog';
import { ImportPage } from './import-page';
import { importReducer } from './import-state';
import { importServer, makeImport, makeRowErrors, makeUnmapped } from './testing/import-server';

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
  const { importFile, press, onShowDate } = open({
    dates: [{ date: '2027-03-09', jobs: 600, created: 600 }],
  });
  await importFile();
  await press('Show 09/03/2027');
  expect(onShowDate).toHaveBeenCalledWith('2027-03-09');
});

it('lists refused rows under their headings, the first few at first', async () => {
  const invalid_jobs = makeRowErrors(8, 'Weight must be a number, not "<b>heavy</b>".');
  const { importFile, press } = open({ refused: 8, skipped: 8, invalid_jobs, refused_rows_url: '/files/1' });
  await importFile();

  const table = within(await screen.findByRole('table', { name: 'Invalid Jobs' }));
  expect(
    table.getByRole('row', { name: '9 DO-1002 Weight must be a number, not "<b>heavy</b>".' }),
  ).toBeVisible();
  expect(table.queryByText('DO-1008')).toBeNull();
  await press('Show all 8');
  expect(table.getByText('DO-1008')).toBeVisible();
  expect(screen.getByRole('alert')).toHaveTextContent('8 jobs were refused');
  expect(screen.getByRole('link', { name: 'Download the refused rows' })).toHaveAttribute('href', '/files/1');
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
  await screen.findByText('500 of 2,000');
  first.unmount();

  const { press } = open(running);
  await screen.findByText('500 of 2,000');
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
  await screen.findByText('500 of 2,000');
  await press('Stop');
  expect(await screen.findByText('The server is starting.')).toBeVisible();
});

it('previews a replacement, and writes only once it is confirmed', async () => {
  const changes = [{ field: 'address', from: 'Old St', to: 'New St' }];
  const job = {
    row: 2,
    do_number: 'A1',
    date: '2027-03-04',
    recipient: null,
    address: 'New St',
    items: 0,
    changes,
  };
  const { user, importFile, press, requests } = open({
    deleted: 12,
    sample_jobs: [{ ...job, fate: 'updated' }],
  });
  await user.click(await screen.findByRole('checkbox', { name: /^Replace the jobs of 04\/03\/2027/ }));
  await importFile('Preview');
  expect((await screen.findByText('To delete')).nextSibling).toHaveTextContent('12');
  expect(screen.getByRole('row', { name: '2 A1 Address: Old St → New St' })).toBeVisible();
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

it('takes pasted rows before the picture that a spreadsheet copies with them', async () => {
  open();
  await screen.findByLabelText('File to import');
  const files = [new File(['…'], 'image.png', { type: 'image/png' })];
  fireEvent.paste(document.body, { clipboardData: { files, getData: () => 'A1\tHigh St' } });
  expect(screen.getByText('Pasted rows.txt')).toBeVisible();
});

it('asks what unknown columns are, and imports with that mapping once it is previewed', async () => {
  const { user, importFile, press, requests } = open(makeUnmapped());
  await importFile();
  expect(await screen.findByRole('alert')).toHaveTextContent('Choose the column for: Address.');
  await user.selectOptions(screen.getByLabelText('Sheet'), 'Freitag');

  expect(await screen.findByLabelText('Read Auftrag as')).toHaveValue('do_number');
  expect(requests[1]).toMatchObject({ sheet: 'Freitag', columns_only: true });
  await user.selectOptions(screen.getByLabelText('Read Beleg as'), 'do_number');
  await user.selectOptions(screen.getByLabelText('Read Wohin as'), 'address');
  await user.selectOptions(screen.getByLabelText('Date format'), 'DD.MM.YYYY');
  expect(screen.queryByText(/Choose the column/)).toBeNull();
  await press('Preview');
  await press('Import 600 jobs');

  await screen.findByText('Import successful');
  expect(requests[3]).toMatchObject({
    preview: false,
    sheet: 'Freitag',
    date_format: 'DD.MM.YYYY',
    save_mapping: true,
    mapping: [
      { header: 'Auftrag', field: null },
      { header: 'Beleg', field: 'do_number' },
      { header: 'Wohin', field: 'address' },
    ],
  });
  expect(requests[3]).not.toHaveProperty('columns_only');
});

it('undoes a recent import from its page, and says what stayed', async () => {
  const { user } = renderScreen(<ImportPage />, { handlers: importServer(makeImport()).handlers });
  await user.click(await button('Undo the import of orders.csv'));
  expect(screen.getByRole('dialog')).toHaveTextContent('The 600 jobs that it created will be deleted.');
  await user.click(await button('Undo import'));
  expect(await screen.findByText(/^Undone: 599 jobs taken back\. 1 job has changed since/)).toBeVisible();
});

it('blocks a reset while a replacement awaits its answer', () => {
  const confirming = { step: 'success', result: makeImport({ preview: true }), isConfirming: true } as const;
  expect(importReducer(confirming, { type: 'reset' })).toBe(confirming);
  expect(importReducer(confirming, { type: 'declined' })).toEqual({ step: 'new_file' });
});
