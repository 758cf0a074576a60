import { expect } from 'vitest';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { createApiClient } from '../../../testing/api-client';
import { listen } from '../../../testing/live-client';
import type { useTestServer } from '../../../testing/test-server';

export type Demo = Awaited<ReturnType<typeof openDemo>>;

/** Starts a demo as the sign-in page does. */
export async function openDemo(server: ReturnType<typeof useTestServer>) {
  const reply = await server.anonymous.post('/demo', undefined, { 'x-session': 'cookie' });
  expect(reply.status, JSON.stringify(reply.body)).toBe(201);
  const { token } = reply.body.data;
  const api = createApiClient(server.url, { authorization: `Bearer ${token}` });
  const profile = (await api.get('/profile')).body.data;
  const id: string = profile.current_organization.id;
  return {
    id,
    reply,
    profile,
    api,
    listen: () => listen(server.url, 'user', token),
    inTenant: <Result>(work: (tx: TenantTransaction) => Promise<Result>) =>
      server.services.inTenant(id, work),
  };
}
