import type { JobType } from '@kerbside/domain/jobs/job-status';
import type { ColumnType, Selectable } from 'kysely';
import type { Tables, TenantColumns } from '../../platform/database/tables';
import type { ImportResult, ImportView } from './schemas';

declare module '../../platform/database/tables' {
  interface Tables {
    imports: TenantColumns & {
      id: string;
      user_id: string;
      file_id: string;
      filename: string;
      /** Null for both types. */
      type: JobType | null;
      date: string | null;
      group_id: string | null;
      replaces: boolean;
      is_preview: boolean;
      status: ImportView['status'];
      result: ColumnType<ImportResult | null, never, string>;
      failure: string | null;
      created_at: Date;
    };
    /** The work that an import has left. A batch is removed by the transaction that carries it out. */
    import_batches: TenantColumns & {
      import_id: string;
      number: number;
      kind: 'write' | 'delete';
      /** JSON: the file's jobs, or the ids of the jobs that it replaces. */
      content: string;
    };
  }
}

export type ImportRow = Selectable<Tables['imports']>;
