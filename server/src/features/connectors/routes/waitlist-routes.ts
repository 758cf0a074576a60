import { WAITLIST_SERVICES } from '@kerbside/domain/connectors/connector';
import { z } from 'zod';
import { defineRoute } from '../../../platform/http/route';
import { forIntegrators } from './schemas';

const common = {
  ...forIntegrators,
  url: '/connectors/waitlist/:service',
  params: z.object({ service: z.enum(WAITLIST_SERVICES) }),
};

export const waitlistRoutes = [
  defineRoute({
    ...common,
    method: 'PUT',
    operationId: 'joinWaitlist',
    summary: "Tell the installation's operator that a connector is wanted",
    async handle({ tx, caller, params: { service }, reply }) {
      const added = await tx.db
        .insertInto('connector_waitlist')
        .values({ service, created_at: tx.now })
        .onConflict((conflict) => conflict.doNothing())
        .returning('service')
        .executeTakeFirst();
      if (added && !caller.organisation.isDemo) reply.log.info({ service }, 'connector wanted');
    },
  }),

  defineRoute({
    ...common,
    method: 'DELETE',
    operationId: 'leaveWaitlist',
    summary: 'Take that back',
    async handle({ tx, params }) {
      await tx.db.deleteFrom('connector_waitlist').where('service', '=', params.service).execute();
    },
  }),
];
