import type { JobType } from '@kerbside/domain/jobs/job-status';
import type { ColumnType, Generated, Selectable } from 'kysely';
import type { Tables, TenantColumns } from '../../platform/database/tables';
import type { FileOutline } from './reader/jobs/find-job-table';
import type { ReadOptions } from './reader/read-jobs';
import type { ImportResult, ImportView, ReadingChoices, UndoView } from './schemas';

type Json<Value> = ColumnType<Value, string | undefined, string>;

/** `before` is the job at which the last batch ended. */
export type UndoProgress = UndoView & { user_id: string; before?: string };

declare module '../../platform/database/tables' {
  interface Tables {
    imports: TenantColumns & {
      id: string;
      user_id: string;
      user_name: Generated<string>;
      file_id: string;
      filename: string;
      /** Null for both types. */
      type: JobType | null;
      date: string | null;
      group_id: string | null;
      replaces: boolean;
      is_preview: boolean;
      choices: Json<ReadingChoices>;
      action_id: Generated<string>;
      status: ImportView['status'];
      /** Kept, so that a second reading of the file gives the same rows. */
      read_options: Json<ReadOptions | null>;
      outline: Json<FileOutline | null>;
      /** Of a file with no D.O. numbers, by which alone a repeat could be told. */
      fingerprint: string | null;
      result: Json<ImportResult | null>;
      failure: string | null;
      refused_file_id: string | null;
      undo: Json<UndoProgress | null>;
      created_at: Date;
    };
    /** The work that an import has left. A batch is removed by the transaction that carries it out. */
    import_batches: TenantColumns & {
      import_id: string;
      number: number;
      /** The file's jobs, the ids of jobs that it replaces, or the rows that a batch refused. */
      kind: 'write' | 'delete' | 'refused';
      content: Buffer;
    };
    import_mappings: TenantColumns & {
      id: string;
      group_id: string | null;
      choices: ColumnType<ReadingChoices, string, never>;
    };
  }
}

export type ImportRow = Selectable<Tables['imports']>;
