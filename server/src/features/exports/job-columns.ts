import type { Field } from '@kerbside/domain/fields/field';
import {
  type AnyFieldPath,
  customLabel,
  type FieldSetup,
  fieldAt,
  fieldLabelKey,
  isSettable,
  itemNameOf,
  SETTABLE_ITEM_FIELDS,
  SETTABLE_JOB_FIELDS,
} from '@kerbside/domain/job-settings/field-settings';
import {
  JOB_FIELD_NAMES,
  READ_ONLY_JOB_FIELDS,
  type ReadOnlyJobFieldName,
} from '@kerbside/domain/jobs/job-fields';
import { JOB_TYPES, type JobType } from '@kerbside/domain/jobs/job-status';
import type { Actor } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { domainText, message } from '../../platform/messages';
import type { SheetColumn } from '../../platform/spreadsheet/sheet-layout';
import { canSeeField } from '../jobs/job-access';

/** In the order of a file that has them all. */
export const JOB_PATHS: AnyFieldPath[] = [
  ...JOB_FIELD_NAMES,
  ...SETTABLE_ITEM_FIELDS,
  ...(Object.keys(READ_ONLY_JOB_FIELDS) as ReadOnlyJobFieldName[]),
];

const WEIGHTS: AnyFieldPath[] = ['weight', 'items.weight', 'actual_weight'];

const fieldOf = (path: AnyFieldPath): Field =>
  isSettable(path) ? fieldAt(path) : READ_ONLY_JOB_FIELDS[path];

export function canSeePath(actor: Actor, path: AnyFieldPath): boolean {
  return (!itemNameOf(path) || canSeeField(actor, 'items')) && canSeeField(actor, path, fieldOf(path));
}

/** Heads columns as the organisation's screens do, and so that an import knows each again. */
export function jobColumns(
  { organisation }: Actor,
  settings: FieldSetup,
  paths: AnyFieldPath[],
  type?: JobType,
): SheetColumn[] {
  const ownLabels = new Set(
    [...SETTABLE_JOB_FIELDS, ...SETTABLE_ITEM_FIELDS].flatMap((path) =>
      JOB_TYPES.flatMap((each) => customLabel(settings, path, each)?.toLowerCase() ?? []),
    ),
  );
  return paths.map((path) => {
    const standard = domainText(fieldLabelKey(path, type));
    const isTaken = ownLabels.has(standard.toLowerCase());
    const label =
      customLabel(settings, path, type) ??
      (isTaken ? message('exports.standardLabel', { label: standard }) : standard);
    const header = WEIGHTS.includes(path) ? `${label} (${organisation.weightUnit})` : label;
    return { header, type: fieldOf(path).type };
  });
}

/** The group whose settings a file follows: the one that it is for, or the only one that its maker has. */
export function findFileGroup(tx: TenantTransaction, { scope: { groupIds } }: Actor, named?: string) {
  const id = named ?? (groupIds?.length === 1 ? groupIds[0] : undefined);
  if (!id || id === 'none' || groupIds?.includes(id) === false) return undefined;
  return tx.db
    .selectFrom('groups')
    .select(['name', 'date_format', 'import_columns'])
    .where('id', '=', id)
    .executeTakeFirst();
}
