import {
  type FieldPath,
  fieldSettings,
  SETTABLE_ITEM_FIELDS,
  SETTABLE_JOB_FIELDS,
} from '@kerbside/domain/job-settings/field-settings';
import { JOB_TYPES, type JobType } from '@kerbside/domain/jobs/job-status';
import { useJobFields, useJobSettings } from '@kerbside/platform';

/** The form keeps these under More fields, but a file that has them needs no geocoding. */
const COORDINATES: FieldPath[] = ['address_lat', 'address_lng'];

/** A CSV file of the form's everyday fields, as a link's address. A sample row could be imported by mistake. */
export function useTemplateUrl(type: JobType | undefined): string {
  const settings = useJobSettings();
  const fields = useJobFields();
  const isEveryday = (path: FieldPath) =>
    (type ? [type] : JOB_TYPES).some((each) => fieldSettings(settings, each, path).display === 'always');
  const headers = [...SETTABLE_JOB_FIELDS, ...SETTABLE_ITEM_FIELDS]
    .filter((path) => fields.isShown(path, type) && (isEveryday(path) || COORDINATES.includes(path)))
    .filter((path) => !type || path !== 'type')
    // A spreadsheet would run a label that starts like a formula. The importer ignores the apostrophe.
    .map((path) => fields.label(path, type).replace(/^[=+\-@]/, "'$&"))
    .map((label) => `"${label.replaceAll('"', '""')}"`);
  // Without a byte-order mark Excel takes the file for a legacy encoding.
  return `data:text/csv;charset=utf-8,${encodeURIComponent(`\uFEFF${headers.join(',')}\r\n`)}`;
}
