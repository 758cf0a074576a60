import { SERVICES, WAITLIST_SERVICES } from '@kerbside/domain/connectors/connector';
import { sql } from 'kysely';
import { z } from 'zod';
import { ADAPTERS } from '../../../integrations/connectors/adapters';
import { changesBetween, recordAudit } from '../../../platform/audit/record-audit';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { ApiError, invalidField } from '../../../platform/errors';
import { defineRoute } from '../../../platform/http/route';
import { message } from '../../../platform/messages';
import { catchUpNow, labelOf, readConnection, selectInstalled, updateConnection } from '../connections';
import { beginConsent, finishConsent, returnUrlOf } from '../consent';
import {
  checkGroup,
  install,
  readKeptSecrets,
  refusingFailures,
  uninstall,
  whyUnavailable,
} from '../install';
import { retryRecords } from '../records';
import { byId, connectionSchema, forIntegrators, installSchema, settingsSchema } from './schemas';

const overviewSchema = z
  .object({
    services: z.array(
      z.object({
        service: z.enum(SERVICES),
        unavailable: z.enum(['demo', 'offline', 'not_set_up']).nullable(),
        return_url: z.string().nullable().describe("To allow in the service's app"),
      }),
    ),
    connections: z.array(connectionSchema),
    waitlist: z.array(z.enum(WAITLIST_SERVICES)).describe('Those that the organisation has asked for'),
  })
  .meta({ id: 'Connectors' });

async function listConnections(tx: TenantTransaction): Promise<z.infer<typeof connectionSchema>[]> {
  const rows = await selectInstalled(tx)
    .select(
      sql<number>`(select count(*)::int from connector_records
        where connection_id = connections.id and (state = 'problem' or write_problem is not null))`.as(
        'problem_count',
      ),
    )
    .orderBy('id')
    .execute();
  return rows.map(({ id, service, account, name, problem, has_webhooks, problem_count, ...row }) => ({
    ...{ id, service, account, name, problem, has_webhooks, problem_count },
    status: row.status === 'expired' ? 'expired' : row.failures > 0 ? 'failing' : 'working',
    paused_until: row.paused_until && row.paused_until > tx.now ? row.paused_until.toISOString() : null,
    checked_at: row.checked_at?.toISOString() ?? null,
    settings: { ...row.settings, group_id: row.group_id },
  }));
}

export const connectionRoutes = [
  defineRoute({
    ...forIntegrators,
    method: 'GET',
    url: '/connectors',
    operationId: 'getConnectors',
    summary: 'What can be installed, what is, and what has been asked for',
    reply: z.object({ data: overviewSchema }),
    async handle({ tx, caller, services }) {
      const asked = await tx.db.selectFrom('connector_waitlist').select('service').execute();
      return {
        data: {
          services: SERVICES.map((service) => ({
            service,
            unavailable: whyUnavailable(services, caller, service),
            return_url: returnUrlOf(services, service),
          })),
          connections: await listConnections(tx),
          waitlist: asked.map(({ service }) => service),
        },
      };
    },
  }),

  defineRoute({
    ...forIntegrators,
    method: 'POST',
    url: '/connections',
    operationId: 'installConnection',
    summary: 'Install or reconnect. Answers the connection, or where the user must first agree to it',
    holdsSecrets: true,
    throttle: { limit: 60, windowSeconds: 60 },
    body: z.object({ data: installSchema }),
    reply: z.object({ data: z.object({ id: z.string().nullable(), consent_url: z.string().nullable() }) }),
    async respond({ caller, body, services }) {
      const { service, account: address, client_id, client_secret, ...choices } = body.data;
      const unavailable = whyUnavailable(services, caller, service);
      if (unavailable) throw new ApiError('conflict', message(`connectors.unavailable.${unavailable}`));
      const { readAccount, needsKeys } = ADAPTERS[service];
      const account = readAccount(address, services.config);
      const kept = await services.inTenant(caller.organisation.id, async (tx) => {
        await checkGroup(tx, choices.group_id);
        return readKeptSecrets(tx, services, service, account);
      });
      const secrets = {
        client_id: client_id || kept.client_id,
        client_secret: client_secret || kept.client_secret,
      };
      for (const [name, value] of Object.entries(needsKeys ? secrets : {}))
        if (!value) throw invalidField(name, 'cannot be blank', message('connectors.needsKeys'));

      const installation = { service, account, secrets, choices };
      const consent_url = beginConsent(services, caller, installation);
      const id = consent_url ? null : await refusingFailures(() => install(services, caller, installation));
      return { data: { id, consent_url } };
    },
  }),

  defineRoute({
    ...forIntegrators,
    method: 'POST',
    url: '/connections/consent',
    operationId: 'finishConnection',
    summary: 'Finish installing, with the query that the browser came back from the service with',
    holdsSecrets: true,
    body: z.object({ data: z.object({ query: z.string().max(8000) }) }),
    reply: z.object({ data: z.object({ id: z.string() }) }),
    async respond({ caller, body, services }) {
      const query = new URLSearchParams(body.data.query);
      return { data: { id: await refusingFailures(() => finishConsent(services, caller, query)) } };
    },
  }),

  defineRoute({
    ...forIntegrators,
    method: 'PUT',
    url: '/connections/:id',
    operationId: 'configureConnection',
    summary: 'Change settings, and try again whatever was waiting or went wrong',
    params: byId,
    body: z.object({ data: settingsSchema.partial() }),
    async handle({ tx, caller, params: { id }, body }) {
      await tx.lock('connections');
      const connection = await readConnection(tx, id);
      await checkGroup(tx, body.data.group_id);
      const before = { ...connection.settings, group_id: connection.group_id };
      const after = { ...before, ...body.data };
      const { group_id, ...settings } = after;
      await updateConnection(tx, id, { group_id, settings: JSON.stringify(settings) });
      if (!caller.organisation.isDemo) await retryRecords(tx, sql`connection_id = ${id}`);
      const subject = `${labelOf(connection.service)}: ${connection.name}`;
      await recordAudit(tx, caller, {
        action: 'connection.changed',
        subject,
        changes: changesBetween(before, after),
      });
    },
  }),

  defineRoute({
    ...forIntegrators,
    method: 'POST',
    url: '/connections/:id/catch_up',
    operationId: 'catchUpConnection',
    summary: 'Look for changes now',
    params: byId,
    async handle({ tx, caller, params: { id } }) {
      await readConnection(tx, id);
      if (caller.organisation.isDemo) throw new ApiError('conflict', message('connectors.unavailable.demo'));
      await catchUpNow(tx, id);
    },
  }),

  defineRoute({
    ...forIntegrators,
    method: 'DELETE',
    url: '/connections/:id',
    operationId: 'uninstallConnection',
    summary: 'Uninstall. Jobs stay',
    params: byId,
    reply: z.object({
      data: z.object({ problem: z.string().nullable().describe('Why the service could not be told') }),
    }),
    respond: async ({ caller, params, services }) => ({
      data: { problem: await uninstall(services, caller, params.id) },
    }),
  }),
];
