import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { HttpResponse, http } from 'msw';
import type { GeocodingSettings } from '../generated/endpoints';
import { GeocodingPage } from './geocoding-page';

export default {
  component: GeocodingPage,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof GeocodingPage>;

function story(settings: Partial<GeocodingSettings>): StoryObj {
  const data: GeocodingSettings = {
    geocoder: 'none',
    use_for_suggestions: false,
    has_mapbox_token: false,
    photon_host: 'photon.komoot.io',
    mapbox_host: 'api.mapbox.com',
    problem: null,
    regions: [{ name: 'small-town', addresses: 193 }],
    ...settings,
  };
  const handlers = [http.all('/api/v2/settings/geocoding', () => HttpResponse.json({ data }))];
  return { parameters: { screen: { handlers } } };
}

export const RegionOnly = story({});
export const NothingSetUp = story({ regions: [] });
export const TokenRefused = story({ geocoder: 'mapbox', has_mapbox_token: true, problem: 'refusing' });
export const Offline = story({ geocoder: 'photon', photon_host: null, mapbox_host: null });
