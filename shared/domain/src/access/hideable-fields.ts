import { ITEM_FIELD_NAMES } from '../jobs/item-fields';
import { ALL_JOB_FIELDS } from '../jobs/job-fields';

// No job makes sense without the first two. A Customer's groups are their own, and an id follows its name.
const ALWAYS_SHOWN = ['type', 'status', 'status_editable', 'group_id', 'group_name', 'contractor_group_id'];

/** What can be kept from a Customer: job fields by name, and item fields as `items.sku`. */
export const HIDEABLE_FIELDS: readonly string[] = [
  ...Object.entries(ALL_JOB_FIELDS).flatMap(([name, { required }]) =>
    // Whoever sees a job also sees its locker booking.
    required || ALWAYS_SHOWN.includes(name) || name.startsWith('locker_') ? [] : name,
  ),
  ...ITEM_FIELD_NAMES.map((name) => `items.${name}`),
];
