import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { RegionPage } from './region-page';
import { regionHandlers } from './testing/region-handlers';

export default {
  component: RegionPage,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof RegionPage>;

const story = (...installed: Parameters<typeof regionHandlers>): StoryObj => ({
  parameters: { screen: { url: '/settings/region', handlers: regionHandlers(...installed) } },
});

export const Installed = story();
export const FirstUse = story({ regions: [], world_basemap_host: 'tiles.openfreemap.org' });
export const WithoutRoadEngine = story({ regions: [], has_road_engine: false, has_osrm: true });
