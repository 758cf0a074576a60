import type { Feature } from '../../platform/feature';
import { callbackRoutes } from './routes/callback-routes';
import { connectionRoutes } from './routes/connection-routes';
import { recordRoutes } from './routes/record-routes';
import { waitlistRoutes } from './routes/waitlist-routes';
import { queueDueConnections, syncConnection } from './sync/sync-connection';

export const connectors: Feature = {
  routes: [...connectionRoutes, ...waitlistRoutes, ...recordRoutes, ...callbackRoutes],
  tasks: [syncConnection],
  schedules: [{ name: 'queue-due-connections', cron: '* * * * *', run: queueDueConnections }],
};
