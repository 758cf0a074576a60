import { DEFAULT_LOCKER_SETTINGS } from '@kerbside/domain/lockers/locker-settings';
import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { HttpResponse, http } from 'msw';
import type { LockerStation } from '../generated/endpoints';
import { PickNetworkPage } from './pick-network-page';

export default { component: PickNetworkPage, parameters: { layout: 'fullscreen' } } satisfies Meta;

const STATIONS = [
  { name: 'Market Hall', free_lockers: 31, is_closed: false },
  { name: 'North Library', free_lockers: 0, is_closed: false },
  { name: 'Old Pool', free_lockers: 40, is_closed: true },
].map(
  (station, index): LockerStation => ({
    ...station,
    id: `station-${index}`,
    address: `${index + 1} Example Street`,
    address_lat: 47.14,
    address_lng: 9.52,
    locker_count: 40,
    opening_hours: '06:00 to 23:00',
  }),
);

function story(stations: LockerStation[], url?: string): StoryObj {
  const handlers = [
    http.get('/api/v2/locker_stations', () => HttpResponse.json({ data: stations })),
    http.all('/api/v2/settings/lockers', () => HttpResponse.json({ data: DEFAULT_LOCKER_SETTINGS })),
  ];
  return { parameters: { screen: { handlers, url } } };
}

export const Stations = story(STATIONS);
export const FirstUse = story([]);
export const Settings = story(STATIONS, '/?tab=settings');
