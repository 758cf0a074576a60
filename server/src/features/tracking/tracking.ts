import { z } from 'zod';
import type { Feature } from '../../platform/feature';
import { type CallerType, defineRoute } from '../../platform/http/route';
import { audiences } from '../../platform/live/audiences';
import type { SocketCaller } from '../../platform/live/live-socket';
import { type LinkHolder, openLink } from './open-link';
import { trackingSchema } from './schemas';
import { viewTracking } from './view-tracking';

const linkCaller: CallerType<LinkHolder> = {
  kind: 'link',
  authenticate: (request, services) => openLink(services, request.params),
};

const getTracking = defineRoute({
  method: 'GET',
  url: '/tracking/:t/:k',
  operationId: 'getTracking',
  summary: 'What the holder of a tracking link may see of its job',
  tag: 'Tracking',
  internal: true,
  caller: linkCaller,
  permission: null,
  feature: null,
  anyOrigin: true,
  // A mobile network puts many customers behind one address.
  throttle: { limit: 600, windowSeconds: 60 },
  params: z.object({ t: z.string(), k: z.string() }),
  reply: z.object({ data: trackingSchema }),
  handle: async ({ tx, caller, services }) => ({ data: await viewTracking(tx, caller, services) }),
});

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

export const tracking: Feature = { routes: [getTracking], socketCallers: [linkSocket] };
