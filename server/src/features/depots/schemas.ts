import { DEPOT_FIELDS } from '@kerbside/domain/depots/depot-fields';
import { z } from 'zod';
import { inputShape } from '../../platform/http/field-schemas';
import type { DepotRow } from './tables';

export const depotSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    address: z.string(),
    address_lat: z.number(),
    address_lng: z.number(),
    is_default: z.boolean().describe('Where vehicles with no start depot of their own start'),
    created_at: z.iso.datetime(),
  })
  .meta({ id: 'Depot' });

export const depotInputSchema = z.looseObject(inputShape(DEPOT_FIELDS)).meta({
  id: 'DepotFields',
  description: 'A new depot needs a name and an address, which is geocoded unless coordinates are given',
});

export function viewDepot({ id, name, address, lat, lng, is_default, created_at }: DepotRow) {
  return {
    id,
    name,
    address,
    address_lat: lat,
    address_lng: lng,
    is_default,
    created_at: created_at.toISOString(),
  };
}
