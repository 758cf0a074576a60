import {
  customLabel,
  type FieldPath,
  fieldLabelKey,
  fieldSettings,
  SETTABLE_ITEM_FIELDS,
  SETTABLE_JOB_FIELDS,
} from '@kerbside/domain/job-settings/field-settings';
import { JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { jobSettingsSeenBy } from '../job-settings/job-settings-profile';
import { readJobSettings } from '../job-settings/read-job-settings';
import type { ReadOptions } from './reader/read-jobs';
import type { ImportRow } from './tables';
import type { Labels } from './word-reading';

const PATHS: FieldPath[] = [...SETTABLE_JOB_FIELDS, ...SETTABLE_ITEM_FIELDS];
/** A job may get these from the import or the organisation, so a file needs no column for them. */
const SUPPLIED_OTHERWISE: FieldPath[] = ['group_name', 'contractor_group_name', 'carrier'];

/** How the organisation's settings, and those of the import's group, say that its file is to be read. */
export async function readOptionsOf(
  tx: TenantTransaction,
  actor: Actor,
  row: ImportRow,
): Promise<{ options: ReadOptions; labels: Labels }> {
  const { dateFormat, timeZone, weightUnit } = actor.organisation;
  const settings = jobSettingsSeenBy(actor, await readJobSettings(tx));
  const group = row.group_id
    ? await tx.db
        .selectFrom('groups')
        .select(['date_format', 'import_columns', 'do_auto'])
        .where('id', '=', row.group_id)
        .executeTakeFirst()
    : undefined;

  const types = row.type ? [row.type] : JOB_TYPES;
  const labelled = types.flatMap((type) =>
    PATHS.flatMap((field) => {
      const header = customLabel(settings, field, type);
      return header ? { header, field } : [];
    }),
  );
  return {
    options: {
      dateFormat: group?.date_format ?? dateFormat,
      timeZone,
      weightUnit,
      date: row.date ?? undefined,
      type: row.type ?? undefined,
      ownHeaders: [...(group?.import_columns ?? []), ...labelled],
      // A replacement tells jobs apart by their numbers.
      canNumber: !row.replaces && (settings.numbering.enabled || group?.do_auto),
      required: SETTABLE_JOB_FIELDS.filter(
        (name) =>
          !SUPPLIED_OTHERWISE.includes(name) &&
          types.every((type) => fieldSettings(settings, type, name).required),
      ),
    },
    labels: Object.fromEntries(labelled.reverse().map(({ header, field }) => [fieldLabelKey(field), header])),
  };
}
