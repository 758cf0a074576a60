import type { Feature } from '@kerbside/platform';
import { ReceiptText } from 'lucide-react';

export const feature: Feature = {
  menu: [
    {
      id: 'invoices',
      label: 'invoices.title',
      to: '/invoices',
      icon: ReceiptText,
      order: 62,
      permission: 'invoices.view',
    },
  ],
  routes: [
    {
      path: '/invoices',
      title: 'invoices.title',
      menu: 'invoices',
      permission: 'invoices.view',
      load: async () => (await import('./invoices/list/invoices-page')).InvoicesPage,
    },
    {
      path: '/invoices/:id',
      title: 'invoices.title',
      menu: 'invoices',
      permission: 'invoices.view',
      load: async () => (await import('./invoices/invoice-page')).InvoicePage,
    },
  ],
  slots: [
    {
      slot: 'job-selection',
      permission: 'invoices.manage',
      load: async () => (await import('./invoices/invoice-jobs-button')).InvoiceJobsButton,
    },
  ],
  translations: {
    'mf-billing-rates': (language) => import(`../locales/${language}.json`),
    pricing: () => import('@kerbside/domain/locales/pricing/en.json'),
  },
};
