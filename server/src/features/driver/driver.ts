import { buffer } from 'node:stream/consumers';
import { MAX_DRIVER_FILE_BYTES } from '@kerbside/domain/driver/driver-actions';
import { z } from 'zod';
import type { Feature } from '../../platform/feature';
import { readUpload } from '../../platform/http/read-upload';
import { defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { audiences } from '../../platform/live/audiences';
import type { SocketCaller } from '../../platform/live/live-socket';
import { authenticateDriver, driverCaller } from '../credentials/driver-caller';
import { forgetExpiredDevices } from '../credentials/waiting-devices';
import { saveFile } from '../files/stored-files';
import { announceProofFile } from '../proofs/record-proofs';
import { receiveBatch } from './actions/receive-batch';
import { cleanImage } from './clean-image';
import { deviceRoutes } from './devices/device-routes';
import { readDay } from './read-day';
import { actionResultSchema, batchSchema, daySchema } from './schemas';

// No plan feature: neither a downgrade nor an expiry may stop a driver from finishing the day.
const common = {
  tag: 'Driver',
  internal: true,
  caller: driverCaller,
  permission: null,
  feature: null,
} as const;

const workRoutes = [
  defineRoute({
    ...common,
    method: 'GET',
    url: '/driver/day',
    operationId: 'getDriverDay',
    summary: "Get a snapshot of the vehicle's day",
    reply: z.object({ data: daySchema }),
    handle: async ({ tx, caller }) => ({ data: await readDay(tx, caller) }),
  }),

  defineRoute({
    ...common,
    method: 'POST',
    url: '/driver/actions',
    operationId: 'sendDriverActions',
    summary: "Send actions from the phone's outbox",
    body: z.object({ data: batchSchema }),
    reply: z.object({ data: z.array(actionResultSchema) }),
    respond: async ({ caller, body, services }) => ({
      data: await receiveBatch(services, caller, body.data),
    }),
  }),

  defineRoute({
    ...common,
    method: 'PUT',
    url: '/driver/files/:id',
    operationId: 'uploadDriverFile',
    summary: 'Upload a JPEG, PNG or WebP of at most 10 MB, under an id that the phone made',
    params: z.object({ id: idSchema }),
    upload: true,
    reply: z.object({ data: z.object({ id: z.string() }) }),
    async respond({ caller, params: { id }, request, services }) {
      const { content, format } = await cleanImage(await buffer(readUpload(request, MAX_DRIVER_FILE_BYTES)));
      const file = {
        organisation_id: caller.organisation.id,
        id,
        purpose: 'proof' as const,
        name: `${id}.${format}`,
        mime_type: `image/${format}`,
        created_by: caller.id,
      };
      await saveFile(services, file, [content], (tx) => announceProofFile(tx, id));
      return { data: { id } };
    },
  }),
];

const driverSocket: SocketCaller = {
  kind: 'driver',
  async authenticate(secret, services) {
    const { id, organisation } = (await authenticateDriver(services, secret)).driver;
    return { organisationId: organisation.id, audiences: [audiences.driver(id)] };
  },
};

export const driver: Feature = {
  routes: [...deviceRoutes, ...workRoutes],
  socketCallers: [driverSocket],
  schedules: [forgetExpiredDevices],
};
