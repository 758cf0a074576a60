import type { RecordKind } from '@kerbside/domain/connectors/connector';
import { afterAll, afterEach, expect, vi } from 'vitest';
import type { ApiClient } from '../../../testing/api-client';
import { type TestOrganisation, useTestServer } from '../../../testing/test-server';
import { syncConnection } from '../sync/sync-connection';

const PUBLIC_URL = 'https://kerbside.example';
export const WAIT = { timeout: 30_000, interval: 20 };

interface StandIn {
  faults: string[];
  stop(): Promise<void>;
}

export interface Listed {
  id: string;
  number: string | null;
  state: string;
  reason: string | null;
  reported: string | null;
  job: { id: string } | null;
}

/** A server beside one service's stand-in, which must find no fault in anything that it is sent. */
export function useConnectors<Service extends StandIn>(
  start: (clock: () => Date) => Promise<Service>,
  settingsFor: (standIn: Service) => Record<string, string> = () => ({}),
) {
  const standIn = {} as Service;
  const server = useTestServer({
    async settings(): Promise<Record<string, string>> {
      Object.assign(standIn, await start(() => server.services.clock()));
      return { PUBLIC_URL, ALLOWED_PRIVATE_NETWORKS: '127.0.0.1', ...settingsFor(standIn) };
    },
  });
  afterEach(() => expect(standIn.faults.splice(0)).toEqual([]));
  afterAll(() => standIn.stop());

  /** Plays the browser: to the service, back to the product, and answers the query that the dashboard is handed. */
  async function giveConsent(api: ApiClient, data: object): Promise<string> {
    const { body } = await api.post('/connections', { data });
    async function next(url: string) {
      const { status, headers } = await fetch(url, { redirect: 'manual' });
      expect([302, 303]).toContain(status);
      return headers.get('location') ?? '';
    }
    const page = await next((await next(body.data.consent_url)).replace(PUBLIC_URL, server.url));
    expect(page).toMatch(/^\/#\/integration-page\/return\?/);
    return page.split('?')[1] ?? '';
  }

  function watch({ id: organisationId, api, inTenant }: TestOrganisation, id: string) {
    const view = async () =>
      (await api.get('/connectors')).body.data.connections.find(
        (connection: { id: string }) => connection.id === id,
      );
    const records = async (kind: RecordKind = 'order'): Promise<Listed[]> =>
      (await api.get(`/connections/${id}/records?kind=${kind}&limit=500`)).body.data;

    /** Until the connection has done all that it can for now. */
    async function settle(): Promise<void> {
      await syncConnection.run(
        { id },
        { services: server.services, organisationId, inTenant, isLastTry: false },
      );
      await vi.waitUntil(
        () =>
          inTenant(async ({ db, now }) => {
            const row = await db.selectFrom('connections').selectAll().executeTakeFirstOrThrow();
            const due = await db
              .selectFrom('connector_records')
              .select(['reads_due', 'writes_due'])
              .execute();
            const isStopped = row.status !== 'active' || (row.paused_until ?? now) > now;
            const isDone =
              row.catch_up_at > now && due.every((record) => record.reads_due + record.writes_due === 0);
            return !row.busy_until && (isStopped || isDone);
          }),
        WAIT,
      );
    }

    async function record(number: string) {
      await settle();
      return (await records()).find((listed) => listed.number === number);
    }

    return {
      id,
      api,
      view,
      records,
      settle,
      record,
      job: async (number: string) => (await api.get(`/jobs/${(await record(number))?.job?.id}`)).body.data,
      countJobs: async () => (await inTenant((tx) => tx.db.selectFrom('jobs').select('id').execute())).length,
      async configure(data: object) {
        expect((await api.put(`/connections/${id}`, { data })).status).toBe(204);
      },
      async catchUp() {
        await api.post(`/connections/${id}/catch_up`);
        await settle();
      },
      async after(seconds: number) {
        server.passSeconds(seconds);
        await settle();
      },
    };
  }

  /** Installs or reconnects, and waits for the first catch-up. */
  async function connect(
    organisation: TestOrganisation,
    data: { service: string; [field: string]: unknown },
  ) {
    const { api } = organisation;
    const { status, body } =
      data.service === 'woocommerce'
        ? await api.post('/connections', { data })
        : await api.post('/connections/consent', { data: { query: await giveConsent(api, data) } });
    expect(status, JSON.stringify(body)).toBe(200);
    const connection = watch(organisation, body.data.id);
    await connection.settle();
    return connection;
  }

  return { server, standIn, giveConsent, connect };
}

export async function changeJob(api: ApiClient, id: string, data: object): Promise<void> {
  const { status, body } = await api.put(`/jobs/${id}`, { data });
  expect(status, JSON.stringify(body)).toBe(200);
}
