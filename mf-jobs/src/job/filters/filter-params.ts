import type { AnyFieldPath } from '@kerbside/domain/job-settings/field-settings';
import { ITEM_FILTERS, TEXT_FILTERS } from '@kerbside/domain/job-views/job-filters';
import type { JobFilter } from '../job-filter';

/** One filter of the Filter menu. */
export interface FieldFilter {
  /** Its name in the address. */
  param: string;
  /** The field that labels it, and that must be shown for it to be offered. */
  field: AnyFieldPath;
  /** How typed text is matched, for the hint. Absent where the value is chosen from a list. */
  match?: 'part' | 'whole' | 'all';
  toFilter(value: string): JobFilter;
}

const byPart = (param: string, field: AnyFieldPath): FieldFilter => ({
  param,
  field,
  match: 'part',
  toFilter: (text) => ({ [param]: text }),
});

export const FIELD_FILTERS: FieldFilter[] = [
  { param: 'job_status', field: 'status', toFilter: (status) => ({ status }) },
  { param: 'group', field: 'group_name', toFilter: (group_id) => ({ group_id }) },
  {
    param: 'contractor',
    field: 'contractor_group_name',
    toFilter: (contractor_group_id) => ({ contractor_group_id }),
  },
  {
    param: 'tags',
    field: 'tags',
    match: 'all',
    toFilter: (text) => ({ tags: text.split(',').flatMap((tag) => tag.trim() || []) }),
  },
  { param: 'geocoding', field: 'address_lat', toFilter: (geocoding) => ({ geocoding }) },
  { param: 'reason', field: 'reason', match: 'whole', toFilter: (reason) => ({ reasons: [reason] }) },
  // A job's serial numbers are its items', which have a filter of their own.
  ...TEXT_FILTERS.filter((field) => field !== 'serial_number').map((field) => byPart(field, field)),
  ...ITEM_FILTERS.map((param) => byPart(param, param.replace('item_', 'items.') as AnyFieldPath)),
];
