import {
  BAD_COORDINATE_KEY,
  checkDepot,
  depotFieldLabelKey,
  MAX_DEPOTS,
} from '@kerbside/domain/depots/depot-fields';
import type { LatLng } from '@kerbside/domain/positions/distance';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { ApiError, invalidField, invalidFields, toFieldError } from '../../platform/errors';
import { newId } from '../../platform/ids';
import { audiences } from '../../platform/live/audiences';
import { domainText, message } from '../../platform/messages';
import type { Services } from '../../platform/services';
import { locateAddress } from '../geocoding/locate-address';
import { requestRepricing } from '../rate-cards/request-repricing';
import { findDepot, findDepotByName, listDepots, lockDepots } from './find-depots';
import type { DepotRow } from './tables';

type Input = Record<string, unknown>;
type NewDepot = Pick<DepotRow, 'name' | 'address' | 'lat' | 'lng'> & { is_default?: boolean };

function readInput(input: Input, options: { isNew: boolean }) {
  const { values, pin, problems, badCoordinates } = checkDepot(input, options);
  const errors = [
    ...problems.map(toFieldError),
    ...badCoordinates.map((field) => ({
      field,
      codes: ['invalid'],
      message: domainText(BAD_COORDINATE_KEY),
    })),
  ];
  if (errors.length > 0) throw invalidFields(errors);
  return {
    name: values.name?.toString(),
    address: values.address?.toString(),
    is_default: values.is_default === true,
    pin,
    isUnpinned: values.address_lat === null,
  };
}

async function locate(services: Services, organisationId: string, address: string): Promise<LatLng> {
  const place = await locateAddress(services, organisationId, address);
  if (!place) throw invalidField('address', 'not_geocoded', message('depots.notGeocoded'));
  return place;
}

async function checkNameIsFree(tx: TenantTransaction, name: string, id: string): Promise<void> {
  const holder = await findDepotByName(tx, name);
  if (holder && holder.id !== id)
    throw invalidFields([
      toFieldError({ kind: 'taken', field: 'name', labelKey: depotFieldLabelKey('name') }),
    ]);
}

export async function makeDefault({ db }: TenantTransaction, id: string): Promise<void> {
  await db.updateTable('depots').set({ is_default: false }).where('is_default', '=', true).execute();
  await db.updateTable('depots').set({ is_default: true }).where('id', '=', id).execute();
}

/** For a depot whose place is known. The first is the default. */
export async function insertDepot(tx: TenantTransaction, depot: NewDepot): Promise<DepotRow> {
  const id = newId();
  await lockDepots(tx);
  const count = (await listDepots(tx)).length;
  if (count >= MAX_DEPOTS) throw new ApiError('invalid_data', message('depots.tooMany', { max: MAX_DEPOTS }));
  await checkNameIsFree(tx, depot.name, id);
  await tx.db
    .insertInto('depots')
    .values({ ...depot, id, is_default: false, created_at: tx.now })
    .execute();
  if (depot.is_default || count === 0) await makeDefault(tx, id);
  await requestRepricing(tx);
  tx.announce(audiences.members(), 'Depot');
  return findDepot(tx, id);
}

/** Geocodes the address unless the input has coordinates. Call it outside a transaction. */
export async function createDepot(
  services: Services,
  organisationId: string,
  input: Input,
): Promise<DepotRow> {
  const { name = '', address = '', is_default, pin } = readInput(input, { isNew: true });
  const place = pin ?? (await locate(services, organisationId, address));
  return services.inTenant(organisationId, (tx) => insertDepot(tx, { name, address, is_default, ...place }));
}

/** A new address, or blank coordinates, are geocoded unless the input has coordinates. Call it outside a transaction. */
export async function updateDepot(services: Services, before: DepotRow, input: Input): Promise<DepotRow> {
  const { id, organisation_id } = before;
  const { name, address, is_default, pin, isUnpinned } = readInput(input, { isNew: false });
  const isMoved = isUnpinned || (address !== undefined && address !== before.address);
  const place = pin ?? (isMoved ? await locate(services, organisation_id, address ?? before.address) : null);

  return services.inTenant(organisation_id, async (tx) => {
    await lockDepots(tx);
    await findDepot(tx, id);
    if (name) await checkNameIsFree(tx, name, id);
    if (name || address || place)
      await tx.db
        .updateTable('depots')
        .set({ name, address, ...place })
        .where('id', '=', id)
        .execute();
    if (is_default) await makeDefault(tx, id);
    await requestRepricing(tx);
    tx.announce(audiences.members(), 'Depot');
    return findDepot(tx, id);
  });
}
