import type { Feature } from '../../platform/feature';
import { actionRoutes } from './action-routes';
import { fileRoutes } from './files/file-routes';
import { invoiceRoutes } from './invoice-routes';
import { fanOutInvoiceChanges, type InvoiceSubscriber } from './invoice-subscribers';
import { mailInvoice } from './mail-invoice';
import { invoiceSettingsRoutes } from './settings-routes';

export function createInvoicesFeature({ subscribers }: { subscribers: InvoiceSubscriber[] }): Feature {
  return {
    routes: [...invoiceRoutes, ...actionRoutes, ...fileRoutes, ...invoiceSettingsRoutes],
    tasks: [mailInvoice, fanOutInvoiceChanges(subscribers), ...subscribers],
  };
}
