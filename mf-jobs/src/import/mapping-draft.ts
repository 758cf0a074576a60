import { IMPORT_FIELDS, type ImportField, isJoinable } from '@kerbside/domain/imports/import-mapping';
import { fieldAt, isSettable } from '@kerbside/domain/job-settings/field-settings';
import type { ImportFile } from '../generated/endpoints';
import type { ImportRequest } from './import-state';
import type { Formats } from './reading-choices';

/** The mapping step's choices, not yet sent. */
export interface MappingDraft {
  /** For each of `filledColumns`. */
  fields: (string | null)[];
  formats: Formats;
  saves: boolean;
}

/** An empty column gives nothing to judge it by, so it goes by its header. */
export const filledColumns = ({ columns }: ImportFile) => columns.filter(({ samples }) => samples.length > 0);

export function startDraft(file: ImportFile, request: Partial<ImportRequest>): MappingDraft {
  return {
    fields: filledColumns(file).map(({ field, suggested }) => suggested ?? field),
    formats: {
      date_format: request.date_format ?? file.date_format ?? undefined,
      decimal_mark: request.decimal_mark ?? file.decimal_mark ?? undefined,
    },
    saves: request.save_mapping ?? true,
  };
}

/** A field that only one column can fill leaves the column that had it. */
export function withFields(draft: MappingDraft, fields: MappingDraft['fields']): MappingDraft {
  const changed = fields.findIndex((field, at) => field !== draft.fields[at]);
  const taken = fields[changed];
  if (!taken || (isSettable(taken) && isJoinable(fieldAt(taken)))) return { ...draft, fields };
  return { ...draft, fields: fields.map((field, at) => (field === taken && at !== changed ? null : field)) };
}

export function requestOf(
  file: ImportFile,
  { fields, formats, saves }: MappingDraft,
): Partial<ImportRequest> {
  const mapping = filledColumns(file).map(({ header }, at) => ({
    header,
    field: IMPORT_FIELDS.find((field): field is ImportField => field === fields[at]) ?? null,
  }));
  // A shop's export lists no columns: it is read as it is.
  return { ...formats, mapping: mapping.length > 0 ? mapping : undefined, save_mapping: saves };
}
