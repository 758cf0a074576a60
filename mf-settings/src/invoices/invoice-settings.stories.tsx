import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { HttpResponse, http } from 'msw';
import type { InvoiceSettings } from '../generated/endpoints';
import { InvoiceSettingsPage } from './invoice-settings-page';

const data: InvoiceSettings = {
  name: null,
  address: '1 Example Yard\nBirmingham',
  email: 'accounts@example.com',
  tax_number: null,
  payment_details: 'Example Bank, account 00000000',
  tax_name: 'VAT',
  tax_percent: 20,
  terms_days: 30,
  prefix: 'INV-',
  credit_prefix: 'CN-',
  first_number: 1,
};

export default { component: InvoiceSettingsPage, parameters: { layout: 'fullscreen' } } satisfies Meta;

export const Settings: StoryObj = {
  parameters: {
    screen: { handlers: [http.all('/api/v2/settings/invoices', () => HttpResponse.json({ data }))] },
  },
};
