import { z } from 'zod';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { defineSettings, readSettings } from '../../../platform/settings/settings';
import type { Signer } from '../../../platform/signer';
import { shortCode } from '../../jobs/views/handover-pin';

export const checkInSettings = defineSettings({
  name: 'check_in',
  schema: z.object({
    enabled: z.boolean(),
    edition: z.int().min(1).describe('Raise it to replace every code'),
  }),
  defaults: { enabled: false, edition: 1 },
});

/** Whether drivers must check in, and the code of any date. */
export async function readCheckInCodes(tx: TenantTransaction, signer: Signer) {
  const { enabled, edition } = await readSettings(tx, checkInSettings);
  const codeOf = (date: string) => shortCode(signer, 'check-in', `${tx.organisationId} ${edition} ${date}`);
  return { isRequired: enabled, codeOf };
}
