import type { GivenRole } from '@kerbside/domain/access/invitations';
import type { Grants } from '@kerbside/domain/access/permissions';
import type { Selectable } from 'kysely';
import type { Tables, TenantColumns } from '../../platform/database/tables';

/** `link` was handed to an administrator to pass on; the others say how far its mail got. */
export const DELIVERIES = ['link', 'queued', 'sent', 'failed'] as const;

declare module '../../platform/database/tables' {
  interface Tables {
    invitations: TenantColumns & {
      id: string;
      email: string;
      name: string;
      role: GivenRole;
      grants: Grants;
      group_ids: string[];
      contractor_group_ids: string[];
      hidden_fields: string[];
      /** The name and id of whoever last sent it. */
      invited_by: string;
      issued_by: string;
      generation: number;
      delivery: (typeof DELIVERIES)[number];
      expires_at: Date;
      created_at: Date;
    };
  }
}

export type InvitationRow = Selectable<Tables['invitations']>;
