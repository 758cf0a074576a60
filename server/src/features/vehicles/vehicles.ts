import polyline from '@mapbox/polyline';
import { z } from 'zod';
import type { Feature } from '../../platform/feature';
import { dateSchema } from '../../platform/http/date-schema';
import { pageOf, pageSchema } from '../../platform/http/paging';
import { defineRoute } from '../../platform/http/route';
import { audiences } from '../../platform/live/audiences';
import { settingsRoutes } from '../../platform/settings/settings-routes';
import { userCaller } from '../credentials/user-caller';
import { readRouteLog } from '../positions/read-route-log';
import { deleteVehicle } from './delete-vehicle';
import { searchVehicles, undeletedVehicles } from './find-vehicles';
import { createVehicle, updateVehicle } from './save-vehicle';
import {
  vehicleInputSchema,
  vehicleOptionSchema,
  vehicleParamsSchema,
  vehicleSchema,
  vehicleSearchSchema,
} from './schemas';
import { announceToFleetStaff } from './vehicle-access';
import { vehicleSettings } from './vehicle-settings';
import { viewVehicle, viewVehicles } from './view-vehicles';

const common = { tag: 'Vehicles', caller: userCaller, feature: null } as const;
const params = vehicleParamsSchema;
const body = z.object({ data: vehicleInputSchema });
const reply = z.object({ data: vehicleSchema });
const date = dateSchema.optional().describe('The day whose progress is wanted; today when absent');

const routes = [
  defineRoute({
    ...common,
    method: 'GET',
    url: '/vehicles',
    operationId: 'listVehicles',
    summary: 'List vehicles with their live data',
    permission: 'vehicles.view',
    query: vehicleSearchSchema.extend({ date }),
    reply: pageSchema(vehicleSchema),
    async handle(context) {
      const { rows, total } = await searchVehicles(context.tx, context.caller, context.query);
      return pageOf({ rows: await viewVehicles(context, rows, context.query.date), total }, context);
    },
  }),

  defineRoute({
    ...common,
    method: 'GET',
    url: '/vehicles/autocomplete',
    operationId: 'autocompleteVehicles',
    summary: "List vehicles' ids and names; active ones unless asked otherwise",
    permission: 'vehicles.view',
    query: vehicleSearchSchema,
    reply: pageSchema(vehicleOptionSchema),
    handle: async (context) =>
      pageOf(
        await searchVehicles(context.tx, context.caller, { disabled: false, ...context.query }),
        context,
      ),
  }),

  defineRoute({
    ...common,
    method: 'POST',
    url: '/vehicles',
    operationId: 'createVehicle',
    summary: 'Add a vehicle',
    permission: 'vehicles.create',
    body,
    status: 201,
    reply,
    async handle(context) {
      const id = await createVehicle(context.tx, context.caller, context.body.data);
      return { data: await viewVehicle(context, id) };
    },
  }),

  defineRoute({
    ...common,
    method: 'GET',
    url: '/vehicles/:id',
    operationId: 'getVehicle',
    summary: 'Read a vehicle with its live data',
    permission: 'vehicles.view',
    params,
    query: z.object({ date, route: dateSchema.optional().describe('The day whose route is wanted as well') }),
    reply,
    async handle(context) {
      const {
        tx,
        caller,
        params: { id },
        query,
      } = context;
      const vehicle = await viewVehicle(context, id, query.date ?? query.route);
      if (!query.route) return { data: vehicle };
      const { points } = await readRouteLog(tx, caller, id, query.route);
      return { data: { ...vehicle, route: polyline.encode(points.map(({ lat, lng }) => [lat, lng])) } };
    },
  }),

  defineRoute({
    ...common,
    method: 'PUT',
    url: '/vehicles/:id',
    operationId: 'updateVehicle',
    summary: 'Change the fields sent',
    permission: 'vehicles.update',
    params,
    body,
    reply,
    async handle(context) {
      await updateVehicle(context.tx, context.caller, context.params.id, context.body.data);
      return { data: await viewVehicle(context, context.params.id) };
    },
  }),

  defineRoute({
    ...common,
    method: 'DELETE',
    url: '/vehicles/:id',
    operationId: 'deleteVehicle',
    summary: 'Delete a vehicle, unassign its open jobs and unpair its phone',
    permission: 'vehicles.delete',
    params,
    handle: ({ tx, caller, params: { id } }) => deleteVehicle(tx, caller, id),
  }),

  ...settingsRoutes(vehicleSettings, {
    url: '/settings/vehicle',
    operation: 'VehicleSettings',
    caller: userCaller,
    async afterSave({ tx }) {
      await announceToFleetStaff(tx, 'Vehicle');
      for (const { id } of await undeletedVehicles(tx).select('id').execute())
        tx.announce(audiences.driver(id), 'DriverDay');
    },
  }),
];

export const vehicles: Feature = { routes };
