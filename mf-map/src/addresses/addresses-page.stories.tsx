import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { AddressNotice } from './address-notice';
import { AddressesPage } from './addresses-page';
import { mockAddresses } from './testing/mock-addresses';

export default {
  component: AddressesPage,
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof AddressesPage>;

const story = (options?: Parameters<typeof mockAddresses>[0]): StoryObj => ({
  parameters: { screen: { handlers: mockAddresses(options).handlers } },
});

export const ToFix = story();
export const StillPlacing = story({ progress: { waiting: 24 } });
export const GeocoderDown = story({ progress: { waiting: 24, geocoder_problem: 'down' } });
export const NoAddressSearch = story({ canSearch: false });
export const AllPlaced = story({ addresses: [] });
export const NoticeOnTheDayView: StoryObj = { ...story(), render: () => <AddressNotice date="2027-03-04" /> };
