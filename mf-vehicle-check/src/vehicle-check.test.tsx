import { type Remotes, RemotesContext } from '@kerbside/platform';
import { renderScreen } from '@kerbside/platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { HttpResponse, http } from 'msw';
import { type ReactNode, useContext } from 'react';
import { BuilderPage } from './builder/builder-page';
import { ExportDialog } from './history/export-dialog';
import { builderPath } from './paths';
import { mockChecks } from './testing/mock-checks';
import { VehicleCheckPage } from './vehicle-check-page';

test('the builder shows a hidden mistake, gives a deleted item back, and saves what its preview judged', async () => {
  const { handlers, sent } = mockChecks();
  const { user, router } = renderScreen(<BuilderPage />, {
    url: builderPath('daily'),
    path: builderPath(':id'),
    handlers,
  });
  const preview = within(await screen.findByLabelText("On the driver's phone"));

  await user.click(screen.getByLabelText('Options of Tread depth'));
  await user.type(screen.getByLabelText('Highest that passes'), '1');
  await user.click(screen.getByLabelText('Options of Tread depth'));
  await user.click(screen.getByText('Save changes'));
  expect(await screen.findByText('The highest cannot be below the lowest.')).toBeVisible();
  await user.type(screen.getByLabelText('Highest that passes'), '2');

  await user.type(preview.getByLabelText('Tread depth', { selector: 'input' }), '13');
  expect(preview.getByText('Passes from 1.6 to 12 mm')).toBeVisible();
  expect(preview.getByText('1 failed')).toBeVisible();

  await user.click(screen.getByLabelText('Delete Lights'));
  await user.click(screen.getByLabelText('Delete Fuel'));
  await user.click((await screen.findAllByText('Undo')).at(-1) ?? document.body);
  await user.click(screen.getByText('Save changes'));
  await waitFor(() => expect(router.state.location.search).toBe('?tab=checklists'));
  const ids = ['outside', 'tyres', 'tread', 'cab', 'fuel', 'more'];
  expect(sent).toMatchObject([
    { vehicle_ids: null, items: ids.map((id) => (id === 'tread' ? { min: 1.6, max: 12 } : { id })) },
  ]);
});

test("an export takes the history's filters, and a sheet is narrowed to one checklist", async () => {
  const { handlers, sent } = mockChecks();
  const { user } = renderScreen(<VehicleCheckPage />, { url: '/vehicle-check?result=fail', handlers });
  expect(await screen.findByText('Tyres, Tread depth')).toBeVisible();
  expect(await screen.findByLabelText('Today')).toHaveTextContent(
    '3 of 4 vehicles checked todayNot yet:Van 4',
  );

  await user.click(screen.getByText('Export'));
  const dialog = within(screen.getByRole('dialog'));
  await user.selectOptions(dialog.getByLabelText('Checklist'), 'Lorries');
  await user.click(dialog.getByText('Export'));
  expect(await dialog.findByText('This sample has no files to give.')).toBeVisible();
  await user.click(dialog.getByLabelText('PDF'));
  await user.click(dialog.getByText('Export'));
  await waitFor(() =>
    expect(sent).toEqual([
      { format: 'xlsx', filter: { result: 'fail', checklist_id: 'lorries' }, except_ids: [] },
      { format: 'pdf', filter: { result: 'fail' }, except_ids: [] },
    ]),
  );
});

/** Stands in for the jobs remote, whose dialog follows a file. */
function WithFileProgress({ children }: { children: ReactNode }) {
  const around = useContext(RemotesContext);
  const remotes: Remotes = {
    ...around,
    remotes: around.remotes.map((remote) => ({ ...remote, slots: [{ slot: 'file-progress' }] })),
    SlotFill: ({ data }) => <p>Following {'id' in data && data.id}</p>,
  };
  return <RemotesContext value={remotes}>{children}</RemotesContext>;
}

test('an export that goes on in the background is followed', async () => {
  const onClose = jest.fn();
  const data = { id: 'file-1', status: 'in_progress', download_url: null };
  const { user } = renderScreen(
    <WithFileProgress>
      <ExportDialog selection={{ filter: {} }} checklists={[]} onClose={onClose} />
    </WithFileProgress>,
    { handlers: [http.post('/api/v2/vehicle_checks/export', () => HttpResponse.json({ data }))] },
  );
  await user.click(await screen.findByText('Export'));
  expect(await screen.findByText('Following file-1')).toBeVisible();
  expect(onClose).not.toHaveBeenCalled();
});
