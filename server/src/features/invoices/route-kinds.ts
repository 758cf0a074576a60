import { z } from 'zod';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { idSchema } from '../../platform/ids';
import type { Services } from '../../platform/services';
import { forPricing } from '../rate-cards/route-kind';
import { viewInvoice } from './find-invoices';
import { invoiceSchema } from './schemas';
import type { InOrganisation } from './survey-jobs';

const common = { ...forPricing, tag: 'Invoices' } as const;
export const params = z.object({ id: idSchema });
export const reply = z.object({ data: invoiceSchema });

export const reading = { ...common, method: 'GET', permission: 'invoices.view' } as const;
export const managing = { ...common, permission: 'invoices.manage' } as const;
/** Does something to an invoice, and answers it as it then is. */
export const changing = { ...managing, method: 'POST', params, reply } as const;

export const invoiceReply = async (tx: TenantTransaction, actor: Actor, id: string) => ({
  data: await viewInvoice(tx, actor, id),
});

export function organisationOf({ caller, services }: { caller: Actor; services: Services }): InOrganisation {
  return (work) => services.inTenant(caller.organisation.id, work);
}
