// The calls of a real phone, handed to the server in process: no socket is opened.
import type { DriverBatch, DriverDeed } from '@kerbside/domain/driver/driver-actions';
import type { DriverDay } from '@kerbside/domain/driver/driver-day';
import type { FastifyInstance, InjectOptions } from 'fastify';
import { API_PREFIX } from '../../../platform/http/route';
import { newId } from '../../../platform/ids';

/** The vehicle has another phone now, or none. */
export class UnpairedError extends Error {}

async function call<Data>(app: FastifyInstance, path: string, request: InjectOptions): Promise<Data> {
  const reply = await app.inject({ ...request, url: `${API_PREFIX}/driver${path}` });
  if (reply.statusCode === 401) throw new UnpairedError();
  if (reply.statusCode >= 300) throw new Error(`The driver API answered ${reply.statusCode}: ${reply.body}`);
  return reply.json<{ data: Data }>().data;
}

export function registerPhone(app: FastifyInstance, organisationId: string) {
  // Each demo counts as an address of its own, and so never uses up the allowance of real phones.
  return call<{ kerbside_id: string; secret: string }>(app, '/devices', {
    method: 'POST',
    remoteAddress: organisationId,
  });
}

export function driverApi(app: FastifyInstance, secret: string) {
  const headers = { authorization: `Bearer ${secret}` };
  return {
    readDay: () => call<DriverDay>(app, '/day', { method: 'GET', headers }),

    upload: (id: string, png: Buffer) =>
      call(app, `/files/${id}`, {
        method: 'PUT',
        headers: { ...headers, 'content-type': 'image/png' },
        body: png,
      }),

    send(deeds: DriverDeed[], now: Date) {
      const sent_at = now.toISOString();
      const actions = deeds.map((deed, index) => ({
        ...deed,
        id: newId(),
        seq: now.getTime() + index,
        happened_at: sent_at,
      }));
      return call(app, '/actions', {
        method: 'POST',
        headers,
        body: { data: { sent_at, actions } satisfies DriverBatch },
      });
    },
  };
}
