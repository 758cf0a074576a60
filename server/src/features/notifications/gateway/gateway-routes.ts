import { CHANNELS } from '@kerbside/domain/notifications/message-states';
import { CREDENTIAL_NAMES, SMS_PROVIDERS } from '@kerbside/domain/notifications/sms-providers';
import { z } from 'zod';
import type { Actor } from '../../../platform/actor';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { invalidField } from '../../../platform/errors';
import { defineRoute } from '../../../platform/http/route';
import { newSecret } from '../../../platform/ids';
import { message } from '../../../platform/messages';
import type { Services } from '../../../platform/services';
import { readSettings, saveSettings } from '../../../platform/settings/settings';
import { textSchema } from '../../organisation/text-schemas';
import { countSentToday } from '../outbox/daily-limit';
import { resumeChannel } from '../outbox/send-messages';
import { forAdministrators } from '../route-kinds';
import { callbackUrl } from './callback-url';
import { checkGateway } from './check-gateway';
import {
  credentialsPurpose,
  type GatewaySettings,
  gatewayChoicesSchema,
  gatewaySettings,
  isReachable,
  openCredentials,
  readGateway,
} from './gateway-settings';

const credentialSchema = textSchema(500).refine((text) => !/[\r\n\t]/.test(text), {
  error: () => message('organisation.notPlainText'),
});
const inputSchema = gatewayChoicesSchema
  .extend({
    credentials: z
      .partialRecord(z.enum(CREDENTIAL_NAMES), credentialSchema)
      .describe('One left out or blank stays as it is'),
  })
  .partial();
const viewSchema = gatewayChoicesSchema
  .extend({
    has_credentials: z.boolean(),
    callback_url: z
      .string()
      .nullable()
      .describe('For receipts and replies. Null without a provider or PUBLIC_URL'),
  })
  .meta({ id: 'SmsGateway' });

const channelSchema = z.object({ is_set_up: z.boolean(), problem: z.string().nullable() });
const statusSchema = z
  .object({
    channels: z.record(z.enum(CHANNELS), channelSchema),
    has_public_url: z.boolean(),
    sent_today: z.number(),
    daily_limit: z.number().nullable(),
  })
  .meta({ id: 'MessagingStatus' });

interface Context {
  tx: TenantTransaction;
  caller: Actor;
  services: Services;
}

async function viewGateway({ tx, services }: Context) {
  const { credentials, callback_key, ...choices } = await readSettings(tx, gatewaySettings);
  return {
    data: {
      ...choices,
      has_credentials: openCredentials(services, tx.organisationId, credentials) !== null,
      callback_url: choices.provider && callbackUrl(services, tx.organisationId, callback_key),
    },
  };
}

/** Where credentials go. They are forgotten when it changes, or anyone who may edit it could have them sent to themselves. */
const destinationOf = ({ provider, generic }: GatewaySettings) =>
  JSON.stringify([
    provider,
    provider &&
      SMS_PROVIDERS[provider].isGeneric && [generic.url, generic.fields, generic.header, generic.id_path],
  ]);

async function saveGateway(
  { tx, caller, services }: Context,
  { credentials: typed = {}, ...choices }: z.infer<typeof inputSchema>,
) {
  await tx.lock(`settings ${gatewaySettings.name}`);
  const before = await readSettings(tx, gatewaySettings);
  const after = { ...before, ...choices };
  const { provider } = after;
  if (provider !== before.provider)
    Object.assign(after, { region: choices.region ?? '', callback_key: newSecret(), credentials: null });

  if (provider) {
    if (caller.organisation.isDemo)
      throw invalidField('provider', 'invalid', message('notifications.gateway.demo'));
    if (!isReachable(services.config, provider))
      throw invalidField('provider', 'invalid', message('notifications.gateway.offline'));
    const kept =
      destinationOf(before) === destinationOf(after)
        ? openCredentials(services, tx.organisationId, before.credentials)
        : null;
    const names = SMS_PROVIDERS[provider].credentials;
    const credentials = Object.fromEntries(names.map((name) => [name, typed[name] || kept?.[name]]));
    checkGateway(provider, after, credentials);
    if (names.some((name) => typed[name]))
      after.credentials = services.sealer.seal(
        credentialsPurpose(tx.organisationId),
        JSON.stringify(credentials),
      );
  }
  await saveSettings(tx, caller, gatewaySettings, after);
  await resumeChannel(tx, 'sms');
}

const common = {
  ...forAdministrators,
  url: '/settings/sms_gateway',
  reply: z.object({ data: viewSchema }),
} as const;

export const gatewayRoutes = [
  defineRoute({
    ...common,
    method: 'GET',
    operationId: 'getSmsGateway',
    summary: 'Read the SMS gateway, without its credentials',
    handle: viewGateway,
  }),

  defineRoute({
    ...common,
    method: 'PUT',
    operationId: 'updateSmsGateway',
    summary: 'Choose the SMS gateway, and try again what was waiting for it',
    holdsSecrets: true,
    body: z.object({ data: inputSchema }),
    async handle(context) {
      await saveGateway(context, context.body.data);
      return viewGateway(context);
    },
  }),

  defineRoute({
    ...forAdministrators,
    method: 'GET',
    url: '/settings/messaging_status',
    operationId: 'getMessagingStatus',
    summary: "Whether mail and SMS can be sent, and how much of today's limit is used",
    reply: z.object({ data: statusSchema }),
    async handle({ tx, caller: { organisation }, services }) {
      const states = await tx.db.selectFrom('message_channels').selectAll().execute();
      const problemOf = (name: string) => states.find(({ channel }) => channel === name)?.problem ?? null;
      return {
        data: {
          channels: {
            sms: { is_set_up: (await readGateway(tx, services)) !== null, problem: problemOf('sms') },
            email: { is_set_up: services.mailer.isConfigured, problem: problemOf('email') },
          },
          has_public_url: Boolean(services.config.publicUrl),
          sent_today: await countSentToday(tx, organisation),
          daily_limit: organisation.limits.notifications_per_day,
        },
      };
    },
  }),
];
