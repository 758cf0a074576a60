import { VEHICLE_EVENT_KINDS } from '@kerbside/domain/vehicles/vehicle-settings';
import { sql } from 'kysely';
import { z } from 'zod';
import { anyOf } from '../../platform/database/any-of';
import type { Feature } from '../../platform/feature';
import { dateSchema } from '../../platform/http/date-schema';
import { commaList, pageOf, pageQuerySchema, pageSchema } from '../../platform/http/paging';
import { defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { userCaller } from '../credentials/user-caller';
import { vehicleParamsSchema } from '../vehicles/schemas';
import { vehicleInScope } from '../vehicles/vehicle-access';
import { isOnDate } from './day-bounds';
import { readRouteLog } from './read-route-log';
import { routeLogSchema, vehicleEventSchema } from './schemas';

const common = {
  method: 'GET',
  tag: 'Vehicles',
  caller: userCaller,
  permission: 'vehicles.view',
  feature: null,
} as const;

const routes = [
  defineRoute({
    ...common,
    url: '/vehicles/:id/route_log',
    operationId: 'getRouteLog',
    summary: 'Where a vehicle drove and stopped on a date',
    params: vehicleParamsSchema,
    query: z.object({ date: dateSchema }),
    reply: z.object({ data: routeLogSchema }),
    handle: async ({ tx, caller, params, query }) => ({
      data: await readRouteLog(tx, caller, params.id, query.date),
    }),
  }),

  defineRoute({
    ...common,
    url: '/vehicle_events',
    operationId: 'listVehicleEvents',
    summary: "List a date's speeding, standing and geofence events, newest first",
    query: pageQuerySchema.extend({
      date: dateSchema,
      ids: commaList(idSchema).optional(),
      vehicle_id: idSchema.optional(),
      geofence_id: idSchema.optional(),
      kinds: commaList(z.enum(VEHICLE_EVENT_KINDS)).optional(),
    }),
    reply: pageSchema(vehicleEventSchema),
    async handle(context) {
      const { tx, caller, query } = context;
      const { date, ids, vehicle_id, geofence_id, kinds, page, limit } = query;
      let matching = tx.db
        .selectFrom('vehicle_events')
        .innerJoin('vehicles', 'vehicles.id', 'vehicle_id')
        .where(vehicleInScope(caller))
        .where(isOnDate('happened_at', date, caller.organisation.timeZone));
      if (ids) matching = matching.where('vehicle_events.id', '=', anyOf(ids));
      if (vehicle_id) matching = matching.where('vehicle_id', '=', vehicle_id);
      if (geofence_id) matching = matching.where('geofence_id', '=', geofence_id);
      if (kinds?.length) matching = matching.where('kind', 'in', kinds);

      const events = await matching
        .selectAll('vehicle_events')
        .select('vehicles.name as vehicle_name')
        .orderBy('happened_at', 'desc')
        .orderBy('vehicle_events.id', 'desc')
        .limit(limit)
        .offset((page - 1) * limit)
        .execute();
      const { total } = await matching.select(sql<number>`count(*)`.as('total')).executeTakeFirstOrThrow();
      const rows = events.map((event) => ({ ...event, happened_at: event.happened_at.toISOString() }));
      return pageOf({ rows, total }, context);
    },
  }),
];

export const positions: Feature = { routes };
