import { pairingPath } from '@kerbside/domain/driver/kerbside-id';
import { z } from 'zod';
import { anyone, defineRoute } from '../../../platform/http/route';
import { deviceCaller } from '../../credentials/driver-caller';
import { userCaller } from '../../credentials/user-caller';
import { forgetWaitingDevice, registerDevice } from '../../credentials/waiting-devices';
import { findVehicle } from '../../vehicles/find-vehicles';
import { vehicleParamsSchema } from '../../vehicles/schemas';
import { describeSystem } from './describe-system';
import { unpairVehicle } from './pairing';
import { createPairingCode, pairByCode } from './pairing-codes';

const phone = { tag: 'Driver', internal: true, permission: null, feature: null } as const;
const office = { tag: 'Vehicles', caller: userCaller, feature: null, params: vehicleParamsSchema } as const;

const deviceReply = z.object({ data: z.object({ kerbside_id: z.string(), paired: z.boolean() }) });

export const deviceRoutes = [
  defineRoute({
    ...phone,
    method: 'POST',
    url: '/driver/devices',
    operationId: 'registerDevice',
    summary: 'Get a Kerbside ID and a secret; both expire after a day unless paired',
    caller: anyone,
    // A whole depot's phones may share one address.
    throttle: { limit: 100, windowSeconds: 3600 },
    status: 201,
    reply: z.object({ data: z.object({ kerbside_id: z.string(), secret: z.string() }) }),
    respond: async ({ request, services }) => ({
      data: await registerDevice(services, describeSystem(request.headers['user-agent'])),
    }),
  }),

  defineRoute({
    ...phone,
    method: 'GET',
    url: '/driver/device',
    operationId: 'getDevice',
    summary: 'See whether this phone is paired',
    caller: deviceCaller,
    reply: deviceReply,
    respond: async ({ caller }) => ({
      data: { kerbside_id: caller.kerbsideId, paired: caller.pairing !== null },
    }),
  }),

  defineRoute({
    ...phone,
    method: 'POST',
    url: '/driver/device/pairing',
    operationId: 'pairDevice',
    summary: 'Pair this phone by a one-time code',
    caller: deviceCaller,
    body: z.object({ data: z.object({ code: z.string() }) }),
    reply: deviceReply,
    async respond({ caller, body, services }) {
      await pairByCode(services, caller, body.data.code);
      return { data: { kerbside_id: caller.kerbsideId, paired: true } };
    },
  }),

  defineRoute({
    ...phone,
    method: 'DELETE',
    url: '/driver/device',
    operationId: 'retireDevice',
    summary: "Give up this phone's secret",
    caller: deviceCaller,
    reply: deviceReply,
    async respond({ caller: { kerbsideId, pairing }, services }) {
      const driver = pairing?.driver;
      if (driver) await services.inTenant(driver.organisation.id, (tx) => unpairVehicle(tx, driver.id));
      else await forgetWaitingDevice(services, kerbsideId);
      return { data: { kerbside_id: kerbsideId, paired: false } };
    },
  }),

  defineRoute({
    ...office,
    method: 'POST',
    url: '/vehicles/:id/pairing_code',
    operationId: 'createPairingCode',
    summary: 'Make a link that pairs the phone that opens it, once, within 15 minutes',
    permission: 'vehicles.update',
    status: 201,
    reply: z.object({ data: z.object({ url: z.string(), expires_at: z.iso.datetime() }) }),
    async handle({ tx, caller, params, services }) {
      const { code, expiresAt } = await createPairingCode(tx, (await findVehicle(tx, caller, params.id)).id);
      return { data: { url: services.publicUrl + pairingPath(code), expires_at: expiresAt.toISOString() } };
    },
  }),

  defineRoute({
    ...office,
    method: 'DELETE',
    url: '/vehicles/:id/device',
    operationId: 'unpairVehicle',
    summary: "Revoke a vehicle's phone",
    permission: 'vehicles.update',
    handle: async ({ tx, caller, params }) =>
      unpairVehicle(tx, (await findVehicle(tx, caller, params.id)).id),
  }),
];
