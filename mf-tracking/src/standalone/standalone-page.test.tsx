import { setApiOrigin } from '@kerbside/api';
import { mockApi, renderScreen } from '@kerbside/platform/testing';
import { act, screen } from '@testing-library/react';
import { HttpResponse, http } from 'msw';
import { makeTracking } from '../testing/make-tracking';
import { applyConfig } from './apply-config';
import { StandalonePage } from './standalone-page';

const data = makeTracking({ destination: { address: '12 Example Street', place: null } });
const parcelAt = (origin: string) =>
  http.get(`${origin}/api/v2/tracking/sender/to-ken_1`, () => HttpResponse.json({ data }));

afterEach(() => setApiOrigin(location.origin));

describe('the standalone page', () => {
  it('reads its link from the address, as that changes', async () => {
    location.hash = '#/tracking/cut-short';
    renderScreen(<StandalonePage />, { profile: null, handlers: [parcelAt('')] });
    expect(screen.getByRole('heading', { name: 'Invalid Tracking Link' })).toBeVisible();

    act(() => {
      location.hash = '#/tracking/sender/to-ken_1?utm_source=mail';
    });
    expect(await screen.findByText('DO-1042')).toBeVisible();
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
