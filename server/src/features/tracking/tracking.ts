import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { MAX_RATING } from '@kerbside/domain/driver/driver-actions';
import { MAX_FEEDBACK_LENGTH } from '@kerbside/domain/tracking/tracking-settings';
import { z } from 'zod';
import { distPath } from '../../platform/dist-path';
import type { Feature } from '../../platform/feature';
import { type CallerType, defineRoute } from '../../platform/http/route';
import { audiences } from '../../platform/live/audiences';
import type { SocketCaller } from '../../platform/live/live-socket';
import { optionalTextSchema } from '../organisation/text-schemas';
import { type LinkHolder, openLink } from './open-link';
import { publicPageRoute } from './public-pages';
import { rateJob } from './rate-job';
import { trackingSchema } from './schemas';
import { viewTracking } from './view-tracking';
import { widgetRoutes } from './widget-routes';

const linkCaller: CallerType<LinkHolder> = {
  kind: 'link',
  authenticate: (request, services) => openLink(services, request.params),
};

const byLink = { ...publicPageRoute, caller: linkCaller, params: z.object({ t: z.string(), k: z.string() }) };
const stars = z.number().int().min(1).max(MAX_RATING);

const linkRoutes = [
  defineRoute({
    ...byLink,
    method: 'GET',
    url: '/tracking/:t/:k',
    operationId: 'getTracking',
    summary: 'What the holder of a tracking link may see of its job',
    reply: z.object({ data: trackingSchema }),
    handle: async ({ tx, caller, services }) => ({ data: await viewTracking(tx, caller, services) }),
  }),

  defineRoute({
    ...byLink,
    method: 'POST',
    url: '/tracking/:t/:k/rating',
    operationId: 'rateTracking',
    summary: 'Rate a finished job, once',
    holdsSecrets: true,
    body: z.object({
      data: z.object({
        goods_service_rating: stars,
        driver_rating: stars.nullable(),
        customer_feedback: optionalTextSchema(MAX_FEEDBACK_LENGTH),
      }),
    }),
    handle: ({ tx, caller, body }) => rateJob(tx, caller, body.data),
  }),
];

/** Its token is the end of the link: `{t}/{k}`. */
const linkSocket: SocketCaller = {
  kind: 'link',
  async authenticate(text, services) {
    const [t, k] = text.split('/');
    const { organisation, token, expiresAt } = await openLink(services, { t, k });
    return {
      organisationId: organisation.id,
      audiences: [audiences.tracking(token), audiences.allTracking()],
      expiresAt,
    };
  },
};

export const tracking: Feature = {
  routes: [...linkRoutes, ...widgetRoutes],
  socketCallers: [linkSocket],
  async plugin(app) {
    // Shops' pages hold this address, so it never moves.
    app.get('/widget.js', { schema: { hide: true } }, async (_request, reply) => {
      const script = await readFile(join(distPath(), 'tracking', 'widget.js'));
      return reply
        .type('text/javascript; charset=utf-8')
        .header('cache-control', 'max-age=3600')
        .send(script);
    });
  },
};
