import { CHANNELS } from '@kerbside/domain/notifications/message-states';
import { addSeconds } from '../../platform/clock';
import type { Feature } from '../../platform/feature';
import type { Services } from '../../platform/services';
import { findWaitingChannels, findWithTimedNotices } from '../credentials/waiting-messages';
import { alertRoutes } from './alerts/alert-routes';
import { callbackRoutes } from './gateway/callback-routes';
import { gatewayRoutes } from './gateway/gateway-routes';
import { logRoutes } from './log/log-routes';
import { mobileRoutes } from './mobile-routes';
import { queueTimedNotices } from './notices/timed-notices';
import { optOutRoutes } from './opt-outs/opt-out-routes';
import { unsubscribeRoutes } from './opt-outs/unsubscribe-routes';
import { SEND_TASKS } from './outbox/queue-messages';
import { sendMessages, TURN_SECONDS } from './outbox/send-messages';
import { previewRoutes } from './templates/preview-routes';
import { templateRoutes } from './templates/template-routes';

/** The minute's round: whatever was left for later, by a window, a retry or a worker that died, is found here. */
export async function queueDueMessages(services: Services): Promise<void> {
  for (const id of await findWithTimedNotices(services))
    await services.inTenant(id, async (tx) => tx.enqueue(queueTimedNotices, {}));
  for (const { organisation_id, channel } of await findWaitingChannels(
    services,
    addSeconds(services.clock(), -TURN_SECONDS),
  ))
    await services.inTenant(organisation_id, async (tx) => tx.enqueue(SEND_TASKS[channel], {}));
}

export const notifications: Feature = {
  routes: [
    ...templateRoutes,
    ...previewRoutes,
    ...gatewayRoutes,
    ...callbackRoutes,
    ...alertRoutes,
    ...logRoutes,
    ...optOutRoutes,
    ...unsubscribeRoutes,
    ...mobileRoutes,
  ],
  tasks: [queueTimedNotices, ...CHANNELS.map(sendMessages)],
  schedules: [{ name: 'queue-due-messages', cron: '* * * * *', run: queueDueMessages }],
};
