import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { makeDay, makeStop } from './testing/make-day';
import { PhoneStory } from './testing/phone-story';

const done = [
  makeStop(1, { status: 'completed', pod_at: '2027-03-01T07:42:00Z', received_by_sent_by: 'Reception' }),
  makeStop(2, { status: 'failed', pod_at: '2027-03-01T08:05:00Z', reason: 'Nobody there' }),
];

const open = [
  makeStop(3, {
    company_name: 'Sample Bakery',
    phone_number: '+41 44 555 01 23',
    time_window: '09:00-12:00',
    instructions: 'Use the side door and ring twice.',
    payment_amount: '84.50',
    details: { door: '4711', weight: '101' },
    items: [
      { sku: 'FLR-25', description: 'Rye flour', quantity: '4', unit_of_measure: 'sacks' },
      { sku: 'YST-01', description: 'Fresh yeast', quantity: '2', unit_of_measure: null },
    ],
  }),
  makeStop(4, { type: 'Collection', company_name: 'Sample Print Shop' }),
  makeStop(5, { time_window: 'Before 14:00', payment_amount: '19.90' }),
];

const meta = {
  component: PhoneStory,
  args: { day: makeDay([...done, ...open]) },
  parameters: { layout: 'fullscreen' },
} satisfies Meta<typeof PhoneStory>;
export default meta;

type Story = StoryObj<typeof meta>;

export const Pairing: Story = { args: { isPaired: false } };
export const PairingLink: Story = { args: { route: { screen: 'pair', code: 'stale' } } };
export const Day: Story = {};
export const Offline: Story = { args: { isOffline: true } };
export const NoStops: Story = { args: { day: makeDay([]) } };
export const AllDone: Story = { args: { day: makeDay(done) } };
export const Stop: Story = { args: { route: { screen: 'stop', jobId: 'job-3' } } };
export const Complete: Story = { args: { route: { screen: 'complete', jobId: 'job-3' } } };
export const Fail: Story = { args: { route: { screen: 'fail', jobId: 'job-3' } } };
