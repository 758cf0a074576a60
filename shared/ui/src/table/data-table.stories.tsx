import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { makeParcels, ParcelTable } from '../testing/parcel-table';
import { placePages } from './pages';

export default {
  title: 'Data table',
  component: ParcelTable,
  parameters: { layout: 'fullscreen' },
} satisfies Meta;

type Story = StoryObj<typeof ParcelTable>;

export const TenThousandRows: Story = { render: () => <ParcelTable rows={makeParcels(10_000)} /> };
export const NextPageLoading: Story = {
  args: { rows: placePages([{ page: 1, rows: makeParcels(10) }], 10, 50) },
};
export const Loading: Story = { args: { rows: undefined } };
