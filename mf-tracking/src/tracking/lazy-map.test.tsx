import { renderScreen } from '@kerbside/platform/testing';
import { screen } from '@testing-library/react';
import catalogue from '../../locales/en.json';
import { answer, makeTracking, trackingScreen } from '../testing/make-tracking';
import { TrackingRoute } from './tracking-route';

jest.mock('./tracking-map', () => ({
  TrackingMap() {
    throw new Error('This browser cannot draw the map');
  },
}));

it('still says where the parcel is when the map crashes', async () => {
  jest.spyOn(console, 'error').mockImplementation(() => {});
  renderScreen(<TrackingRoute />, { ...trackingScreen, handlers: answer(makeTracking()) });
  expect(await screen.findByText(catalogue.map.failed)).toBeVisible();
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('out for delivery');
});
