import type { GeocodingSource } from '@kerbside/domain/addresses/placing';
import type { LatLng } from '@kerbside/domain/positions/distance';
import { anyText } from '../../platform/database/any-of';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';

export async function readKnownPlaces({ db }: TenantTransaction, keys: string[]) {
  const rows = await db
    .selectFrom('known_places')
    .selectAll()
    .where('address_key', '=', anyText(keys))
    .execute();
  return new Map(rows.map((row) => [row.address_key, row]));
}

/** A pin replaces anything; a geocoder's answer never replaces a pin. */
export async function rememberPlace(
  { db }: TenantTransaction,
  address_key: string,
  { lat, lng }: LatLng,
  source: GeocodingSource,
): Promise<void> {
  await db
    .insertInto('known_places')
    .values({ address_key, lat, lng, source })
    .onConflict((conflict) => {
      const taken = conflict.columns(['organisation_id', 'address_key']);
      return source === 'pin' ? taken.doUpdateSet({ lat, lng, source }) : taken.doNothing();
    })
    .execute();
}
