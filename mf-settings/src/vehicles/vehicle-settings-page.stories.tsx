import { DEFAULT_VEHICLE_SETTINGS } from '@kerbside/domain/vehicles/vehicle-settings';
import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { HttpResponse, http } from 'msw';
import { VehicleSettingsPage } from './vehicle-settings-page';

export default { component: VehicleSettingsPage, parameters: { layout: 'fullscreen' } } satisfies Meta<
  typeof VehicleSettingsPage
>;

const handlers = [
  http.all('/api/v2/settings/vehicle', () => HttpResponse.json({ data: DEFAULT_VEHICLE_SETTINGS })),
];

export const Defaults: StoryObj = { parameters: { screen: { handlers } } };
