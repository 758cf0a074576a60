import { STATION_FIELDS } from '@kerbside/domain/lockers/locker-fields';
import { sql } from 'kysely';
import { z } from 'zod';
import { inputShape } from '../../../platform/http/field-schemas';
import { defineRoute } from '../../../platform/http/route';
import { idSchema } from '../../../platform/ids';
import { userCaller } from '../../credentials/user-caller';
import { freeLockers, type Station, selectStations } from './find-stations';
import { createStation, deleteStation, updateStation } from './save-station';

const stationSchema = z
  .object({
    id: z.string(),
    name: z.string(),
    address: z.string(),
    address_lat: z.number(),
    address_lng: z.number(),
    locker_count: z.int(),
    free_lockers: z.int().describe('Neither booked nor holding a parcel'),
    opening_hours: z.string().nullable(),
    is_closed: z.boolean().describe('It takes no new bookings'),
  })
  .meta({ id: 'LockerStation' });

const view = (station: Station) => ({ ...station, free_lockers: freeLockers(station) });

const common = {
  tag: 'Lockers',
  caller: userCaller,
  feature: null,
  permission: 'integrations.manage',
} as const;
const params = z.object({ id: idSchema });
const body = z.object({ data: z.object(inputShape(STATION_FIELDS)) });
const reply = z.object({ data: stationSchema });

export const stationRoutes = [
  defineRoute({
    ...common,
    method: 'GET',
    url: '/locker_stations',
    operationId: 'listLockerStations',
    summary: 'List every locker station, with its free lockers',
    permission: 'jobs.assign',
    reply: z.object({ data: z.array(stationSchema) }),
    handle: async ({ tx }) => ({
      data: (await selectStations(tx).orderBy(sql`lower(name)`).execute()).map(view),
    }),
  }),

  defineRoute({
    ...common,
    method: 'POST',
    url: '/locker_stations',
    operationId: 'createLockerStation',
    summary: 'Add a locker station',
    body,
    status: 201,
    reply,
    respond: async ({ services, caller, body: { data } }) => ({
      data: view(await createStation(services, caller, data)),
    }),
  }),

  defineRoute({
    ...common,
    method: 'PUT',
    url: '/locker_stations/:id',
    operationId: 'updateLockerStation',
    summary: 'Change the fields sent. Jobs that are booked there follow a new address',
    params,
    body,
    reply,
    respond: async ({ services, caller, params: { id }, body: { data } }) => ({
      data: view(await updateStation(services, caller, id, data)),
    }),
  }),

  defineRoute({
    ...common,
    method: 'DELETE',
    url: '/locker_stations/:id',
    operationId: 'deleteLockerStation',
    summary: 'Delete a station that has no bookings',
    params,
    handle: ({ tx, params: { id } }) => deleteStation(tx, id),
  }),
];
