import type { Encoding } from '@kerbside/domain/imports/import-mapping';
import type { ColumnType, Selectable } from 'kysely';
import type { Tables, TenantColumns } from '../../platform/database/tables';
import type { ContactImportResult, ContactImportView, ContactMapping } from './schemas';

declare module '../../platform/database/tables' {
  interface Tables {
    contact_imports: TenantColumns & {
      id: string;
      user_id: string;
      file_id: string;
      filename: string;
      group_id: string | null;
      replaces: boolean;
      is_preview: boolean;
      mapping: ColumnType<ContactMapping | null, string | null, never>;
      encoding: Encoding | null;
      status: ContactImportView['status'];
      result: ColumnType<ContactImportResult | null, never, string>;
      created_at: Date;
    };
    /** The work that an import has left. A batch is removed by the transaction that carries it out. */
    contact_import_batches: TenantColumns & {
      import_id: string;
      number: number;
      /** A `ContactBatch`, as JSON. */
      content: string;
    };
  }
}

export type ContactImportRow = Selectable<Tables['contact_imports']>;
