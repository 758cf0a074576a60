import { JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import { z } from 'zod';
import type { Feature } from '../../platform/feature';
import { type CallerType, defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { readSettings } from '../../platform/settings/settings';
import { settingsRoutes } from '../../platform/settings/settings-routes';
import { driverCaller } from '../credentials/driver-caller';
import { userCaller } from '../credentials/user-caller';
import { announceAllDriverDays } from '../driver/announce-driver-days';
import { brandSchema, publicPageRoute } from '../tracking/public-pages';
import { readSender } from '../tracking/read-sender';
import { itemsSchema, viewItems } from '../tracking/view-items';
import { requestSignature } from './request-signature';
import { channelSchema, contactlessSettings, signatureSchema } from './schemas';
import { openSigningLink, type Signatory, sign } from './sign';

const params = z.object({ token: z.string() });

const signatory: CallerType<Signatory> = {
  kind: 'link',
  authenticate: (request, services) => openSigningLink(services, params.parse(request.params).token),
};

const byToken = { ...publicPageRoute, url: '/contactless-signature/:token', caller: signatory, params };

const signingSchema = z
  .object({
    sender: brandSchema,
    type: z.enum(JOB_TYPES),
    do_number: z.string(),
    items: itemsSchema,
    statement: z.string(),
  })
  .meta({ id: 'Signing' });

export const contactless: Feature = {
  routes: [
    defineRoute({
      method: 'POST',
      url: '/driver/signing_requests',
      operationId: 'requestSignature',
      summary: 'Make the link at which a recipient signs, and perhaps send it',
      tag: 'Driver',
      internal: true,
      caller: driverCaller,
      permission: null,
      feature: null,
      body: z.object({ data: z.object({ job_id: idSchema, channel: channelSchema.optional() }) }),
      reply: z.object({ data: z.object({ id: z.string() }) }),
      handle: async ({ body: { data }, ...asking }) => ({
        data: await requestSignature(asking, data.job_id, data.channel),
      }),
    }),

    defineRoute({
      ...byToken,
      method: 'GET',
      operationId: 'getSigning',
      summary: 'What the recipient is asked to sign for',
      reply: z.object({ data: signingSchema }),
      async handle({ tx, caller: { organisation, jobId }, services }) {
        const { show_items, statement } = await readSettings(tx, contactlessSettings);
        const { type, do_number, group_id } = await tx.db
          .selectFrom('jobs')
          .select(['type', 'do_number', 'group_id'])
          .where('id', '=', jobId)
          .executeTakeFirstOrThrow();
        const sender = await readSender(tx, services, organisation, group_id);
        const items = show_items ? await viewItems(tx, jobId) : [];
        return { data: { sender, type, do_number, items, statement } };
      },
    }),

    defineRoute({
      ...byToken,
      method: 'POST',
      operationId: 'signContactless',
      summary: 'Sign, once',
      holdsSecrets: true,
      body: z.object({ data: signatureSchema }),
      handle: ({ tx, caller, body }) => sign(tx, caller, body.data),
    }),

    ...settingsRoutes(contactlessSettings, {
      url: '/settings/contactless_signature',
      operation: 'ContactlessSettings',
      caller: userCaller,
      afterSave: ({ tx }) => announceAllDriverDays(tx),
    }),
  ],
};
