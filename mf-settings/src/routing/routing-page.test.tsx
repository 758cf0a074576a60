import { DEFAULT_ROUTING_SETTINGS } from '@kerbside/domain/vehicles/routing-settings';
import { renderScreen } from '@kerbside/platform/testing';
import { fireEvent, screen, waitFor } from '@testing-library/react';
import { HttpResponse, http } from 'msw';
import { RoutingPage } from './routing-page';

it('refuses a service time that is not whole, and saves only the routing settings that changed', async () => {
  const sent: unknown[] = [];
  const settings = http.all('/api/v2/settings/routing', async ({ request }) => {
    if (request.method !== 'GET') sent.push(await request.json());
    return HttpResponse.json({ data: DEFAULT_ROUTING_SETTINGS });
  });
  const { user } = renderScreen(<RoutingPage />, { handlers: [settings] });
  const set = async (label: string, value: string) =>
    fireEvent.change(await screen.findByLabelText(label), { target: { value } });
  const save = async () => user.click(await screen.findByText(/^Save/, { selector: 'button' }));

  await set('Service time (minutes)', '2.5');
  await set('ETA adjustment (minutes)', '-10');
  await save();
  expect(await screen.findByText('All service time values must be valid integers.')).toBeVisible();
  expect(sent).toEqual([]);

  await set('Service time (minutes)', '7');
  await save();
  await waitFor(() => expect(sent).toEqual([{ data: { service_minutes: 7, eta_adjustment_minutes: -10 } }]));
});
