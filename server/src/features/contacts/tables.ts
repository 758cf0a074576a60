import type { ContactFieldName } from '@kerbside/domain/contacts/contact-fields';
import type { Selectable } from 'kysely';
import type { Tables, TenantColumns } from '../../platform/database/tables';

declare module '../../platform/database/tables' {
  interface Tables {
    contacts: TenantColumns &
      Pick<Tables['jobs'], Exclude<ContactFieldName, 'name' | 'notes' | 'group_name'>> & {
        id: string;
        name: string;
        notes: string | null;
        search_text: string;
        created_at: Date;
        deleted_at: Date | null;
      };
  }
}

export type ContactRow = Selectable<Tables['contacts']>;
