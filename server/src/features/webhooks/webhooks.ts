import type { Feature } from '../../platform/feature';
import { endpointRoutes } from './endpoints/endpoint-routes';
import { logRoutes } from './log/log-routes';
import { sendWebhooks } from './outbox/send-webhooks';

export const webhooks: Feature = { routes: [...endpointRoutes, ...logRoutes], tasks: [sendWebhooks] };
