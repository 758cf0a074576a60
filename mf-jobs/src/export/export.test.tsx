import { makeProfile, renderScreen } from '@kerbside/platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { ContactsPage } from '../contacts/contacts-page';
import { contactsServer } from '../contacts/testing/contacts-server';
import type { FileLogEntry } from '../generated/endpoints';
import { DAY, makeJobs } from '../testing/make-job';
import { renderDay } from '../testing/render-day';
import { filesServer, makeFile } from './testing/files-server';

const saved: string[] = [];
beforeEach(() => {
  saved.length = 0;
  localStorage.clear();
  jest.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(function (this: HTMLAnchorElement) {
    saved.push(`${this.download} from ${this.pathname}`);
  });
});

function renderContacts(file: FileLogEntry, url = '/contacts', profile = makeProfile()) {
  const files = filesServer([file]);
  const handlers = [...files.handlers, ...contactsServer().handlers];
  return { ...renderScreen(<ContactsPage />, { url, handlers, profile }), sent: files.sent };
}

describe('export', () => {
  it("sends the ticked jobs with the table's columns and order, and saves the file once", async () => {
    const jobs = makeJobs(2);
    const { handlers, sent } = filesServer([makeFile()]);
    const { user } = renderDay(jobs, { handlers, search: '?sort=-address' });
    await user.click(await screen.findByRole('checkbox', { name: new RegExp(`${jobs[1]?.do_number}`) }));
    await user.click(screen.getByText('Export'));
    const dialog = within(await screen.findByRole('dialog', { name: 'Export 1 selected job' }));
    await user.click(dialog.getByLabelText('CSV'));
    await user.click(dialog.getByLabelText(/The table's/));
    await user.click(dialog.getByText('Export'));

    await waitFor(() => expect(saved).toEqual(['jobs-2027-03-04.xlsx from /api/v2/files/signed']));
    const fields = expect.arrayContaining(['do_number', 'address']);
    expect(sent).toMatchObject([
      { format: 'csv', ids: [jobs[1]?.id], filter: { date: DAY }, sort: '-address', fields },
    ]);
  });

  it('keeps a long export in the address until it is cancelled', async () => {
    const { user, router, sent } = renderContacts(makeFile({ status: 'in_progress' }), '/contacts?query=Ada');
    await screen.findByText('Ada Example');
    await user.click(screen.getByText('Export'));
    await user.click(
      within(await screen.findByRole('dialog', { name: 'Export 1 contact' })).getByText('Export'),
    );
    expect(await screen.findByText('2,500 of 10,000')).toBeVisible();
    expect(sent).toEqual([{ format: 'xlsx', filter: { query: 'Ada' }, sort: 'name' }]);
    expect(router.state.location.search).toBe('?query=Ada&export=file-1');

    await user.click(screen.getByText('Cancel export'));
    await waitFor(() => expect(router.state.location.search).toBe('?query=Ada'));
    expect(saved).toEqual([]);
  });

  it('picks an export up after a reload, and says why it failed', async () => {
    renderContacts(makeFile({ status: 'failed', message: 'The disk is full.' }), '/contacts?export=file-1');
    expect(await screen.findByText('Export error: The disk is full.')).toBeVisible();
  });

  it('is not offered without the right', async () => {
    renderContacts(makeFile(), '/contacts', makeProfile({ role: 'support' }));
    await screen.findByText('Ada Example');
    expect(screen.queryByText('Export')).toBeNull();
  });
});
