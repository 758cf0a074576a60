import { z } from 'zod';
import { recordAudit } from '../../platform/audit/record-audit';
import { notFound } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import { API_PREFIX, defineRoute } from '../../platform/http/route';
import { hashSecret } from '../../platform/signer';
import { userCaller } from '../credentials/user-caller';
import { findVehicle } from '../vehicles/find-vehicles';
import { vehicleParamsSchema } from '../vehicles/schemas';
import { announceVehicle } from '../vehicles/vehicle-access';
import { newDeviceId } from './device-id';
import { OSMAND_PATH, osmandRoutes } from './osmand-routes';
import { SPEED_UNITS } from './tables';

const common = {
  url: '/vehicles/:id/tracker',
  tag: 'Vehicles',
  caller: userCaller,
  permission: 'vehicles.update',
  feature: null,
  params: vehicleParamsSchema,
} as const;
const speedUnit = z.enum(SPEED_UNITS).describe('Of speeds in a query or a form');

const routes = [
  defineRoute({
    ...common,
    method: 'POST',
    operationId: 'createTracker',
    summary: "Make a vehicle's tracker identifier, which is shown once and replaces any other",
    body: z.object({ data: z.object({ speed_unit: speedUnit.default('knots') }) }),
    status: 201,
    reply: z.object({ data: z.object({ device_id: z.string(), url: z.string() }) }),
    holdsSecrets: true,
    async handle({ tx, caller, params, body, services }) {
      const { id, name } = await findVehicle(tx, caller, params.id);
      const device_id = newDeviceId(services.signer);
      const tracker = { ...body.data, device_hash: hashSecret(device_id), created_at: tx.now };
      await tx.db
        .insertInto('trackers')
        .values({ ...tracker, vehicle_id: id })
        .onConflict((conflict) => conflict.columns(['organisation_id', 'vehicle_id']).doUpdateSet(tracker))
        .execute();
      await recordAudit(tx, caller, { action: 'tracker.created', subject: name });
      await announceVehicle(tx, id);
      return { data: { device_id, url: services.publicUrl + API_PREFIX + OSMAND_PATH } };
    },
  }),

  defineRoute({
    ...common,
    method: 'PUT',
    operationId: 'updateTracker',
    summary: "Change the unit in which a vehicle's tracker gives speed",
    body: z.object({ data: z.object({ speed_unit: speedUnit }) }),
    async handle({ tx, caller, params, body }) {
      const { id } = await findVehicle(tx, caller, params.id);
      await tx.db
        .updateTable('trackers')
        .set(body.data)
        .where('vehicle_id', '=', id)
        .returning('vehicle_id')
        .executeTakeFirstOrThrow(notFound);
      await announceVehicle(tx, id);
    },
  }),

  defineRoute({
    ...common,
    method: 'DELETE',
    operationId: 'deleteTracker',
    summary: "Cut off a vehicle's tracker",
    async handle({ tx, caller, params }) {
      const { id, name } = await findVehicle(tx, caller, params.id);
      const { numDeletedRows } = await tx.db
        .deleteFrom('trackers')
        .where('vehicle_id', '=', id)
        .executeTakeFirstOrThrow();
      if (numDeletedRows > 0) await recordAudit(tx, caller, { action: 'tracker.removed', subject: name });
      await announceVehicle(tx, id);
    },
  }),
];

export const trackers: Feature = { routes: [...routes, ...osmandRoutes] };
