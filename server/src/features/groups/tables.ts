import type { DateFormat } from '@kerbside/domain/dates/calendar-date';
import type { JobFieldName } from '@kerbside/domain/jobs/job-fields';
import type { ColumnType, Generated } from 'kysely';
import type { TenantColumns } from '../../platform/database/tables';

/** What a header in this group's files means, where the importer would not know or would guess otherwise. */
interface ImportColumn {
  header: string;
  field: JobFieldName;
}

declare module '../../platform/database/tables' {
  interface Tables {
    groups: TenantColumns & {
      id: string;
      name: string;
      logo_file_id: string | null;
      /** Of its files; null follows the organisation's. */
      date_format: DateFormat | null;
      import_columns: ColumnType<ImportColumn[], string | undefined, string>;
      do_auto: Generated<boolean>;
      do_prefix: Generated<string>;
      do_digits: Generated<number>;
      /** The lowest number that it gives. */
      do_start: Generated<number>;
      /** Tap To Track: its tracking links carry its own name, logo, contact and message. */
      tracking_branded: Generated<boolean>;
      tracking_phone: string | null;
      tracking_email: string | null;
      tracking_message: string | null;
      /** Recipients of its deliveries may book a return. */
      returns_enabled: Generated<boolean>;
    };
    contractor_groups: TenantColumns & { id: string; name: string };
  }
}

export type GroupTable = 'groups' | 'contractor_groups';
