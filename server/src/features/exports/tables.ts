import type { SpreadsheetFormat } from '@kerbside/domain/exports/export-limits';
import type { ColumnType, Generated } from 'kysely';
import type { TenantColumns } from '../../platform/database/tables';
import type { ExportPlan } from './export-plan';

declare module '../../platform/database/tables' {
  interface Tables {
    /** An export's place in its work. It shares the id of its entry in the file log, and goes when that ends. */
    running_exports: TenantColumns & {
      id: string;
      format: SpreadsheetFormat;
      plan: ColumnType<ExportPlan, string, never>;
      /** What matched at the start, in order, so that a record that changes meanwhile is neither skipped nor repeated. */
      record_ids: string[];
      /** The steps done, each of which has stored its rows as one part. */
      parts: Generated<number>;
      rows: Generated<number>;
    };
  }
}
