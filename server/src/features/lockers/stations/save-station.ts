import { BAD_COORDINATE_KEY } from '@kerbside/domain/depots/depot-fields';
import { MAX_STATIONS, STATION_FIELDS } from '@kerbside/domain/lockers/locker-fields';
import { sql } from 'kysely';
import type { Actor } from '../../../platform/actor';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { ApiError, invalidField } from '../../../platform/errors';
import { newId } from '../../../platform/ids';
import { audiences } from '../../../platform/live/audiences';
import { domainText, message } from '../../../platform/messages';
import type { Services } from '../../../platform/services';
import { locateAddress } from '../../geocoding/locate-address';
import { refusal } from '../../jobs/job-result';
import { moveWithStation } from '../bookings/move-with-station';
import { type Input, readFields, taken } from '../read-fields';
import type { StationRow } from '../tables';
import { findStation, lockLockers, type Station } from './find-stations';

type Values = Omit<StationRow, 'id' | 'created_at'>;

/** Geocodes a new address unless coordinates come with it, so call it outside a transaction. */
async function readStation(services: Services, actor: Actor, input: Input, before?: StationRow) {
  const {
    address_lat: lat,
    address_lng: lng,
    ...read
  } = readFields(STATION_FIELDS, input, { isNew: !before });
  const values = read as Partial<Values>;
  if (values.locker_count === 0)
    throw invalidField('locker_count', 'out_of_range', message('lockers.noLockers'));
  if (lat && lng) return { ...values, address_lat: Number(lat), address_lng: Number(lng) };
  if (lat || lng)
    throw invalidField(lat ? 'address_lng' : 'address_lat', 'invalid', domainText(BAD_COORDINATE_KEY));

  const address = values.address ?? before?.address ?? '';
  if (address === before?.address && lat === undefined) return values;
  const place = await locateAddress(services, actor.organisation.id, address);
  if (!place) throw invalidField('address', 'not_geocoded', message('lockers.notGeocoded'));
  return { ...values, address_lat: place.lat, address_lng: place.lng };
}

async function checkNameIsFree(tx: TenantTransaction, name: string, id: string): Promise<void> {
  const holder = await tx.db
    .selectFrom('locker_stations')
    .select('id')
    .where(sql<boolean>`lower(name) = lower(${name}) and id <> ${id}`)
    .executeTakeFirst();
  if (holder) throw taken('name');
}

export async function insertStation(tx: TenantTransaction, values: Values): Promise<Station> {
  const id = newId();
  await lockLockers(tx);
  const stations = await tx.db.selectFrom('locker_stations').select('id').execute();
  if (stations.length >= MAX_STATIONS)
    throw new ApiError('invalid_data', message('lockers.tooManyStations', { max: MAX_STATIONS }));
  await checkNameIsFree(tx, values.name, id);
  await tx.db
    .insertInto('locker_stations')
    .values({ ...values, id, created_at: tx.now })
    .execute();
  tx.announce(audiences.members(), 'LockerStation');
  return findStation(tx, id);
}

export async function createStation(services: Services, actor: Actor, input: Input): Promise<Station> {
  const values = { is_closed: false, ...(await readStation(services, actor, input)) } as Values;
  return services.inTenant(actor.organisation.id, (tx) => insertStation(tx, values));
}

export async function updateStation(services: Services, actor: Actor, id: string, input: Input) {
  const before = await services.inTenant(actor.organisation.id, (tx) => findStation(tx, id));
  const values = await readStation(services, actor, input, before);
  if (Object.keys(values).length === 0) return before;
  return services.inTenant(actor.organisation.id, async (tx) => {
    await lockLockers(tx);
    const { lockers_in_use: count } = await findStation(tx, id);
    if (values.locker_count !== before.locker_count && (values.locker_count ?? count) < count)
      throw invalidField('locker_count', 'out_of_range', message('lockers.fewerThanInUse', { count }));
    if (values.name) await checkNameIsFree(tx, values.name, id);
    await tx.db.updateTable('locker_stations').set(values).where('id', '=', id).execute();
    await moveWithStation(tx, actor, id);
    tx.announce(audiences.members(), 'LockerStation');
    return findStation(tx, id);
  });
}

/** A station that has had a booking is part of that booking's record, so it can only be closed. */
export async function deleteStation(tx: TenantTransaction, id: string): Promise<void> {
  await lockLockers(tx);
  const { name } = await findStation(tx, id);
  const bookings = tx.db.selectFrom('locker_bookings').select('id').where('station_id', '=', id);
  if (await bookings.limit(1).executeTakeFirst())
    throw refusal('deletion_failed', 'name', 'undeletable', message('lockers.stationInUse', { name }));
  await tx.db.deleteFrom('locker_stations').where('id', '=', id).execute();
  tx.announce(audiences.members(), 'LockerStation');
}
