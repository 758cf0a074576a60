import { ITEM_FIELD_NAMES } from '../jobs/item-fields';
import { ALL_JOB_FIELDS } from '../jobs/job-fields';

// No job makes sense without the first two. A Customer's groups are their own, and an id follows its name.
const ALWAYS_SHOWN = ['type', 'status', 'status_editable', 'group_id', 'group_name', 'contractor_group_id'];
// Nor does a locker booking without the first two, and the job's address names the station.
const OF_A_BOOKING = ['locker_transaction_id', 'locker_status', 'locker_station'];

/** What can be kept from a Customer: job fields by name, and item fields as `items.sku`. */
export const HIDEABLE_FIELDS: readonly string[] = [
  ...Object.entries(ALL_JOB_FIELDS).flatMap(([name, { required, permission }]) =>
    required || permission || ALWAYS_SHOWN.includes(name) || OF_A_BOOKING.includes(name) ? [] : name,
  ),
  ...ITEM_FIELD_NAMES.map((name) => `items.${name}`),
];
