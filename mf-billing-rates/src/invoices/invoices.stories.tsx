import { makeProfile } from '@kerbside/platform/testing/make-profile';
import type { Meta, StoryObj } from '@storybook/react-webpack5';
import { HttpResponse, http } from 'msw';
import type { ReactNode } from 'react';
import { InvoiceView } from './invoice-page';
import { InvoicesPage } from './list/invoices-page';
import { invoiceServer } from './testing/invoice-server';

export default { parameters: { layout: 'fullscreen' } } satisfies Meta;

function story(page: ReactNode, screen?: object): StoryObj {
  return {
    render: () => <>{page}</>,
    parameters: { screen: { handlers: invoiceServer().handlers, ...screen } },
  };
}

export const List = story(<InvoicesPage />);
export const FirstUse = story(<InvoicesPage />, { handlers: invoiceServer({ isEmpty: true }).handlers });
export const Failed = story(<InvoicesPage />, {
  handlers: [http.get('/api/v2/*', () => HttpResponse.error())],
});
export const NewInvoice = story(<InvoicesPage />, { url: '/?dialog=new' });
export const BillingDetails = story(<InvoicesPage />, { url: '/?dialog=client' });
export const Draft = story(<InvoiceView id="draft" />);
export const WithCreditNote = story(<InvoiceView id="credited" />);
export const Jobs = story(<InvoiceView id="paid" />, { url: '/?tab=jobs' });
export const Void = story(<InvoiceView id="void" />);
export const AsCustomer = story(<InvoiceView id="paid" />, { profile: makeProfile({ role: 'customer' }) });
export const Missing = story(<InvoiceView id="missing" />);
