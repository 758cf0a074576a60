import {
  customLabel,
  type FieldPath,
  type FieldSetup,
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
import { listSavedMappings } from './saved-mappings';
import type { ImportRow } from './tables';
import type { Labels } from './word-reading';

const PATHS: FieldPath[] = [...SETTABLE_JOB_FIELDS, ...SETTABLE_ITEM_FIELDS];
/** A job may get these from the import or the organisation, so a file needs no column for them. */
const SUPPLIED_OTHERWISE: FieldPath[] = ['group_name', 'contractor_group_name', 'carrier'];

const typesOf = ({ type }: ImportRow) => (type ? [type] : JOB_TYPES);

function listCustomLabels(settings: FieldSetup, row: ImportRow) {
  return typesOf(row).flatMap((type) =>
    PATHS.flatMap((field) => {
      const header = customLabel(settings, field, type);
      return header ? { header, field } : [];
    }),
  );
}

export async function readLabels(tx: TenantTransaction, actor: Actor, row: ImportRow): Promise<Labels> {
  const labelled = listCustomLabels(jobSettingsSeenBy(actor, await readJobSettings(tx)), row);
  return Object.fromEntries(labelled.reverse().map(({ header, field }) => [fieldLabelKey(field), header]));
}

/** How a file is to be read: as its request says, or else its group's settings, or else the organisation's. */
export async function readOptionsOf(
  tx: TenantTransaction,
  actor: Actor,
  row: ImportRow,
): Promise<ReadOptions> {
  const { dateFormat, timeZone, weightUnit } = actor.organisation;
  const { choices } = row;
  const settings = jobSettingsSeenBy(actor, await readJobSettings(tx));
  const group = row.group_id
    ? await tx.db
        .selectFrom('groups')
        .select(['date_format', 'import_columns', 'do_auto'])
        .where('id', '=', row.group_id)
        .executeTakeFirst()
    : undefined;
  const saved = (await listSavedMappings(tx, row.group_id)).map((entry) => entry.choices);

  return {
    dateFormat: group?.date_format ?? dateFormat,
    timeZone,
    weightUnit,
    date: row.date ?? undefined,
    type: row.type ?? undefined,
    ownHeaders: [...(group?.import_columns ?? []), ...listCustomLabels(settings, row)],
    // A replacement tells jobs apart by their numbers.
    canNumber: !row.replaces && (settings.numbering.enabled || group?.do_auto),
    required: SETTABLE_JOB_FIELDS.filter(
      (name) =>
        !SUPPLIED_OTHERWISE.includes(name) &&
        typesOf(row).every((type) => fieldSettings(settings, type, name).required),
    ),
    savedMappings: saved.map(({ mapping = [], date_format, decimal_mark }) => ({
      columns: mapping,
      dateFormat: date_format,
      decimalMark: decimal_mark,
    })),
    // Files of no group come from anyone, so one's encoding says nothing of the next.
    usualEncoding: group && saved.find(({ encoding }) => encoding && !encoding.startsWith('utf'))?.encoding,
    mapping: choices.mapping,
    sheet: choices.sheet,
    headerRow: choices.header_row,
    encoding: choices.encoding,
    chosenDateFormat: choices.date_format,
    decimalMark: choices.decimal_mark,
    columnsOnly: choices.columns_only,
  };
}
