import { setApiOrigin } from '@kerbside/api';
import { mockApi, renderScreen } from '@kerbside/platform/testing';
import { act, screen } from '@testing-library/react';
import { HttpResponse, http } from 'msw';
import { lookUpHandlers } from '../testing/customer-handlers';
import { makeTracking } from '../testing/make-tracking';
import { applyConfig } from './apply-config';
import { StandalonePage } from './standalone-page';

const data = makeTracking({ destination: { address: '12 Example Street', place: null } });
const parcelAt = (origin: string) =>
  http.get(`${origin}/api/v2/tracking/sender/to-ken_1`, () => HttpResponse.json({ data }));

afterEach(() => setApiOrigin(location.origin));

describe('the standalone page', () => {
  it('reads its link from the address, as that changes', async () => {
    location.hash = '#/tracking/';
    renderScreen(<StandalonePage />, { profile: null, handlers: [parcelAt('')] });
    expect(screen.getByRole('heading', { name: 'Invalid Tracking Link' })).toBeVisible();

    act(() => {
      location.hash = '#/legacy-tracking/sender/to-ken_1?utm_source=mail';
    });
    expect(await screen.findByText('DO-1042')).toBeVisible();
  });

  it('finds a job by its number, and goes to its link', async () => {
    location.hash = '#/tracking/sender';
    const { user } = renderScreen(<StandalonePage />, { profile: null, handlers: lookUpHandlers });
    await user.click(await screen.findByRole('button', { name: 'Track' }));
    expect(screen.getByText('Your number is in your <b>order</b> mail.')).toBeVisible();
    expect(screen.getByLabelText('Tracking No.')).toHaveAccessibleDescription('Tracking No. is required');

    await user.type(screen.getByLabelText('Email or Phone No.'), 'ada@example.com');
    await user.type(screen.getByLabelText('Tracking No.'), 'DO-104{Enter}');
    expect(await screen.findByRole('alert')).toHaveTextContent(
      'Could not find job with this tracking number',
    );
    await user.keyboard('2{Enter}');
    expect(await screen.findByText('DO-1042')).toBeVisible();
    expect(location.hash).toBe('#/tracking/sender/token');
  });

  it('asks the API that config.json names', async () => {
    mockApi([
      http.get('/config.json', () => HttpResponse.json({ api_url: 'https://kerbside.example.com/' })),
    ]);
    await applyConfig();

    location.hash = '#/tracking/sender/to-ken_1';
    renderScreen(<StandalonePage />, { profile: null, handlers: [parcelAt('https://kerbside.example.com')] });
    expect(await screen.findByText('DO-1042')).toBeVisible();
  });
});
