import { type RawBuilder, sql } from 'kysely';
import { liveEtaColumn } from './live-eta';
import { PRICE_COLUMNS } from './price-columns';

const NAME_COLUMNS: Partial<Record<string, string>> = {
  assign_to: 'vehicles.name',
  group_name: 'groups.name',
  contractor_group_name: 'contractor_groups.name',
  driver_mobile_number: 'vehicles.mobile_number',
};

export const JOINED_FIELDS = Object.keys(NAME_COLUMNS);

/** Where `selectJobs` has a stored field. */
export const columnOf = (field: string): RawBuilder<unknown> =>
  field === 'live_eta'
    ? liveEtaColumn('eta')
    : (PRICE_COLUMNS[field] ?? sql.ref(NAME_COLUMNS[field] ?? `jobs.${field}`));
