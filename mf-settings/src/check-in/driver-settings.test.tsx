import { DEFAULT_POD_SETTINGS } from '@kerbside/domain/driver/pod-settings';
import { renderScreen } from '@kerbside/platform/testing';
import { screen, within } from '@testing-library/react';
import { PodTab } from '../job-settings/pod-tab';
import { jobSettingsServer } from '../job-settings/testing/job-settings-server';
import { CheckInPage } from './check-in-page';
import { checkInServer } from './testing/check-in-server';

it('switches check-in on, prints one day or all, and replaces the codes', async () => {
  const { handlers, settings } = checkInServer();
  const { user } = renderScreen(<CheckInPage />, { handlers });
  await screen.findByText('123 454');
  await user.click(screen.getByLabelText('Drivers must check in'));
  await user.click(screen.getByText('Save changes'));
  await screen.findByText('Settings saved');

  const printed: string[][] = [];
  window.print = () => {
    window.dispatchEvent(new Event('beforeprint'));
    printed.push(document.querySelector('[data-printed]')?.textContent?.match(/\d{3} \d{3}/g) ?? []);
    window.dispatchEvent(new Event('afterprint'));
  };
  await user.selectOptions(screen.getByLabelText('Day'), '2027-03-05');
  await user.click(screen.getByText('Print'));
  await user.click(screen.getByText('Print all 3 days'));
  expect(printed).toEqual([['123 455'], ['123 454', '123 455', '123 456']]);

  await user.click(screen.getByText('Replace codes'));
  await user.click(await screen.findByText('Replace them'));
  await screen.findByText('223 455');
  expect(settings).toEqual({ enabled: true, edition: 2 });
});

it("saves one type's POD settings, and refuses to require more photos than are allowed", async () => {
  const { handlers, saves } = jobSettingsServer();
  const { user } = renderScreen(<PodTab type="Collection" />, { handlers });
  await user.click(within(await screen.findByLabelText('Temperature')).getByText('Required'));
  await user.click(within(screen.getByLabelText('Handover PIN')).getByText('On'));
  await user.selectOptions(screen.getByLabelText('Fewest photos'), '6');
  expect(await screen.findByText('Enter a whole number from 0 to 5.')).toBeVisible();

  await user.selectOptions(screen.getByLabelText('Most photos'), '10');
  await user.selectOptions(screen.getByLabelText('Resolution'), '1500');
  await user.click(screen.getByText('Save changes'));
  await screen.findByText('Settings saved');
  const changed = { temperature: 'required', pin: true, min_photos: 6, max_photos: 10, photo_size: 1500 };
  expect(saves).toEqual([
    { pod: { Delivery: DEFAULT_POD_SETTINGS, Collection: { ...DEFAULT_POD_SETTINGS, ...changed } } },
  ]);
});
