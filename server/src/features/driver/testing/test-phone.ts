import { randomUUID } from 'node:crypto';
import { DEFAULT_POD_SETTINGS, type PodSettings } from '@kerbside/domain/driver/pod-settings';
import { expect } from 'vitest';
import type { Services } from '../../../platform/services';
import { createApiClient } from '../../../testing/api-client';
import { addVehicle } from '../../../testing/job-factory';
import { listen } from '../../../testing/live-client';
import type { TestOrganisation } from '../../../testing/test-server';

interface Server {
  url: string;
  services: Services;
}

/** A phone that has opened the app, and is not paired yet. */
export async function newPhone(server: Server, headers = {}) {
  const registered = await createApiClient(server.url).post('/driver/devices', undefined, headers);
  const { kerbside_id: kerbsideId, secret }: { kerbside_id: string; secret: string } = registered.body.data;
  const api = createApiClient(server.url, { authorization: `Bearer ${secret}` });
  const now = () => server.services.clock().toISOString();
  let seq = 0;

  return {
    kerbsideId,
    secret,
    api,
    listen: () => listen(server.url, 'driver', secret),
    redeem: (url: string) => api.post('/driver/device/pairing', { data: { code: url.split('/').at(-1) } }),
    action: (kind: string, job_id: string | null, payload: object = {}, happened_at = now()) => ({
      id: randomUUID(),
      seq: ++seq,
      job_id,
      kind,
      happened_at,
      payload,
    }),
    /** Answers with each action's status, and its flag if it has one. */
    async send(actions: unknown[], sent_at = now()): Promise<string[]> {
      const { status, body } = await api.post('/driver/actions', { data: { sent_at, actions } });
      expect(status, JSON.stringify(body)).toBe(200);
      return body.data.map((result: { status: string; flag: string | null }) =>
        result.flag ? `${result.status} ${result.flag}` : result.status,
      );
    },
  };
}

export async function pairingUrl({ api }: TestOrganisation, vehicleId: string): Promise<string> {
  return (await api.post(`/vehicles/${vehicleId}/pairing_code`)).body.data.url;
}

/** Changes the POD settings of deliveries, and leaves collections with the defaults. */
export async function setPod({ api }: TestOrganisation, change: Partial<PodSettings>): Promise<void> {
  const pod = { Delivery: { ...DEFAULT_POD_SETTINGS, ...change }, Collection: DEFAULT_POD_SETTINGS };
  const { status, body } = await api.put('/settings/job', { data: { pod } });
  expect(status, JSON.stringify(body)).toBe(200);
}

/** A new vehicle with its phone. */
export async function pairedPhone(server: Server, organisation: TestOrganisation, name = 'Van 1') {
  const vehicleId: string = (await addVehicle(organisation.api, name)).id;
  const phone = await newPhone(server);
  expect((await phone.redeem(await pairingUrl(organisation, vehicleId))).status).toBe(200);
  return { ...phone, vehicleId };
}
