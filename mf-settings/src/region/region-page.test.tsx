import { renderScreen } from '@kerbside/platform/testing';
import { fireEvent, screen, within } from '@testing-library/react';
import { http } from 'msw';
import { RegionPage } from './region-page';
import { regionHandlers } from './testing/region-handlers';

// The journey draws the map; loading OpenLayers here would only cost time.
jest.mock('./trip-map', () => ({ TripMap: () => null }));

function openPage(...installed: Parameters<typeof regionHandlers>) {
  const sent: unknown[] = [];
  const record = http.all('/api/v2/*', async ({ request }) => {
    if (request.method !== 'GET') sent.push(await request.clone().json());
  });
  return { sent, ...renderScreen(<RegionPage />, { handlers: [record, ...regionHandlers(...installed)] }) };
}

const set = (field: HTMLElement, value: string) => fireEvent.change(field, { target: { value } });

describe('the region settings', () => {
  it('say what a region has and lacks, and when the road engine is missing', async () => {
    openPage({ has_road_engine: false });

    const region = (await screen.findByRole('heading', { name: 'small-town' })).closest('li');
    expect(region).toHaveTextContent(/No street map.*House numbers3,497/);
    expect(screen.getByRole('alert')).toHaveTextContent('lacks the road engine');
  });

  it('ask for real places, and call an estimate an estimate', async () => {
    const { user, sent } = openPage({ regions: [] });
    const trip = within(await screen.findByRole('region', { name: 'Try a trip' }));
    set(trip.getByLabelText('From'), '50, 10');
    set(trip.getByLabelText('To'), 'Nowhere');
    await user.click(trip.getByRole('button', { name: 'Show the trip' }));
    expect(await trip.findByText(/Choose a suggested address/)).toBeVisible();

    set(trip.getByLabelText('To'), '50.4, 10.2');
    set(trip.getByLabelText('Leaving at'), '08:00');
    await user.click(trip.getByLabelText('Avoid tolls'));
    await user.click(trip.getByRole('button', { name: 'Show the trip' }));

    expect(await trip.findByRole('status', { name: 'The trip' })).toHaveTextContent(
      /64.3 km · 1 h 5 minStraight-line estimate.*not live traffic.*No region is installed/,
    );
    const points = [
      { lat: 50, lng: 10 },
      { lat: 50.4, lng: 10.2 },
    ];
    expect(sent).toEqual([{ data: { points, mode: 'car', avoid_tolls: true, depart_at: '08:00' } }]);
  });

  it('refuse periods that overlap, and save them once they do not', async () => {
    const { user, sent } = openPage();
    await user.click(await screen.findByRole('button', { name: 'Add a period' }));
    const period = within(screen.getByRole('group', { name: 'Period 2' }));
    set(period.getByLabelText('From'), '08:30');
    set(period.getByLabelText('Until'), '10:00');
    await user.click(screen.getByRole('button', { name: 'Save changes' }));
    expect(await period.findByText('It overlaps another period.')).toBeVisible();

    set(period.getByLabelText('From'), '09:00');
    await user.click(screen.getByRole('button', { name: 'Save changes' }));

    expect(await screen.findByText('Settings saved')).toBeVisible();
    const periods = [
      { from: '07:00', to: '09:00', speed_percent: 75 },
      { from: '09:00', to: '10:00', speed_percent: 80 },
    ];
    expect(sent).toEqual([{ data: { periods } }]);
  });
});
