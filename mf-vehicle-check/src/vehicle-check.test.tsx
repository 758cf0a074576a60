import { renderScreen } from '@kerbside/platform/testing';
import { screen, waitFor, within } from '@testing-library/react';
import { BuilderPage } from './builder/builder-page';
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
