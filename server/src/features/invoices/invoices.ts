import type { Feature } from '../../platform/feature';
import { fanOutInvoiceChanges, type InvoiceSubscriber } from './invoice-subscribers';

export function createInvoicesFeature({ subscribers }: { subscribers: InvoiceSubscriber[] }): Feature {
  return { tasks: [fanOutInvoiceChanges(subscribers), ...subscribers] };
}
