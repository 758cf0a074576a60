import { sql } from 'kysely';
import { z } from 'zod';
import { pageOf, pageSchema } from '../../../platform/http/paging';
import { defineRoute } from '../../../platform/http/route';
import type { Services } from '../../../platform/services';
import { userCaller } from '../../credentials/user-caller';
import { viewAccess } from '../access';
import {
  invitationSchema,
  newInvitationSchema,
  idParamsSchema as params,
  peopleSearchSchema,
} from '../schemas';
import type { InvitationRow } from '../tables';
import { invitationLink } from './invitation-link';
import { invite, resendInvitation, withdrawInvitation } from './invite';

const common = {
  tag: 'Users',
  internal: true,
  caller: userCaller,
  permission: 'users.manage',
  feature: null,
} as const;

const sending = {
  ...common,
  method: 'POST',
  holdsSecrets: true,
  // Each call can send a mail to a stranger.
  throttle: { limit: 200, windowSeconds: 3600 },
  reply: z.object({
    data: invitationSchema,
    link: z.string().nullable().describe('To pass on, when there is no mail server. It is shown this once'),
  }),
} as const;

function viewInvitation(invitation: InvitationRow, now: Date) {
  const { id, name, email, delivery, expires_at } = invitation;
  return {
    id,
    name,
    email,
    ...viewAccess(invitation),
    delivery,
    expires_at: expires_at.toISOString(),
    is_expired: expires_at <= now,
  };
}

// A mailed link is never shown to anyone else, which is why following it proves the address.
const sent = (services: Services, invitation: InvitationRow) => ({
  data: viewInvitation(invitation, services.clock()),
  link: invitation.delivery === 'link' ? invitationLink(services, invitation) : null,
});

export const invitationRoutes = [
  defineRoute({
    ...common,
    method: 'GET',
    url: '/invitations',
    operationId: 'listInvitations',
    summary: 'List the invitations that have not been accepted, newest first',
    query: peopleSearchSchema,
    reply: pageSchema(invitationSchema),
    async handle(context) {
      const { tx, query } = context;
      const all = tx.db
        .selectFrom('invitations')
        .where(sql<boolean>`strpos(lower(name || ' ' || email), lower(${query.query})) > 0`);
      const invitations = await all
        .selectAll()
        .orderBy('id', 'desc')
        .limit(query.limit)
        .offset((query.page - 1) * query.limit)
        .execute();
      const { total } = await all
        .select(sql<number>`count(*)::integer`.as('total'))
        .executeTakeFirstOrThrow();
      return pageOf({ rows: invitations.map((row) => viewInvitation(row, tx.now)), total }, context);
    },
  }),

  defineRoute({
    ...sending,
    url: '/invitations',
    operationId: 'inviteUser',
    summary: 'Invite someone to the organisation',
    body: z.object({ data: newInvitationSchema }),
    status: 201,
    handle: async (context) => sent(context.services, await invite(context, context.body.data)),
  }),

  defineRoute({
    ...sending,
    url: '/invitations/:id/resend',
    operationId: 'resendInvitation',
    summary: 'Send an invitation again, with a new link',
    params,
    handle: async (context) => sent(context.services, await resendInvitation(context, context.params.id)),
  }),

  defineRoute({
    ...common,
    method: 'DELETE',
    url: '/invitations/:id',
    operationId: 'withdrawInvitation',
    summary: 'Withdraw an invitation',
    params,
    handle: ({ tx, caller, params: { id } }) => withdrawInvitation(tx, caller, id),
  }),
];
