import { z } from 'zod';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { readItems } from '../jobs/views/job-parts';

export const itemsSchema = z.array(z.object({ description: z.string(), quantity: z.string().nullable() }));

/** A job's items as its recipient sees them. */
export async function viewItems(tx: TenantTransaction, jobId: string): Promise<z.infer<typeof itemsSchema>> {
  const items = (await readItems(tx, [jobId])).get(jobId) ?? [];
  return items.flatMap(({ description, sku, quantity }) => {
    const label = description ?? sku;
    return label ? { description: label, quantity } : [];
  });
}
