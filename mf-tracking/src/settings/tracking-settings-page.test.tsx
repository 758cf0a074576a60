import { makeProfile, renderScreen } from '@kerbside/platform/testing';
import { screen } from '@testing-library/react';
import { settingsHandlers } from '../testing/customer-handlers';
import { TrackingSettingsPage } from './tracking-settings-page';

it('previews each change before it is saved, and saves only what changed', async () => {
  const received: object[] = [];
  const { user } = renderScreen(<TrackingSettingsPage />, { handlers: settingsHandlers(received) });
  const preview = await screen.findByRole('region', { name: 'Preview' });
  expect(preview).toHaveTextContent('3 stops before yours');
  await user.click(screen.getByLabelText('Show how many stops come first'));
  expect(preview).not.toHaveTextContent('stops before yours');

  await user.click(screen.getByLabelText('Widget', { selector: 'input' }));
  await user.type(screen.getByLabelText('Widget heading'), 'Where?');
  expect(preview).toHaveTextContent('Where?');

  await user.type(screen.getByLabelText('Colour'), '#a31');
  await user.click(screen.getByText('Save changes'));
  expect(await screen.findByText(/six hex digits/)).toBeVisible();
  await user.type(screen.getByLabelText('Colour'), '000');
  await user.click(screen.getByText('Save changes'));
  expect(await screen.findByText('Settings saved')).toBeVisible();
  expect(received).toEqual([{ show_stops: false, title: 'Where?', colour: '#a31000' }]);
});

it('locks the look on the free plan', async () => {
  renderScreen(<TrackingSettingsPage />, {
    handlers: settingsHandlers(),
    profile: makeProfile({ plan: 'free' }),
  });
  expect(await screen.findByLabelText('Colour')).toBeDisabled();
  expect(screen.getByLabelText('List the items')).toBeEnabled();
});
