import { type ItemFieldName, itemFieldLabelKey } from '@kerbside/domain/jobs/item-fields';
import { type JobFieldName, jobFieldLabelKey } from '@kerbside/domain/jobs/job-fields';
import type { JobType } from '@kerbside/domain/jobs/job-status';

const JOB_COLUMNS: JobFieldName[] = [
  'do_number',
  'date',
  'type',
  'deliver_to_collect_from',
  'address',
  'postal_code',
  'city',
  'address_lat',
  'address_lng',
  'time_window',
  'phone_number',
  'notify_email',
  'instructions',
  'assign_to',
  'weight',
  'payment_amount',
];
const ITEM_COLUMNS: ItemFieldName[] = ['sku', 'description', 'quantity'];

/** A CSV file of the everyday headers, as a link's address. It has no sample row, which could be imported by mistake. */
export function templateUrl(type: JobType | undefined, translate: (key: string) => string): string {
  const keys = [
    ...JOB_COLUMNS.filter((name) => !type || name !== 'type').map((name) => jobFieldLabelKey(name, type)),
    ...ITEM_COLUMNS.map(itemFieldLabelKey),
  ];
  // Without a byte-order mark Excel takes the file for a legacy encoding.
  const text = `\uFEFF${keys.map((key) => `"${translate(key)}"`).join(',')}\r\n`;
  return `data:text/csv;charset=utf-8,${encodeURIComponent(text)}`;
}
