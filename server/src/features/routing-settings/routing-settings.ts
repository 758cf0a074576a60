import { z } from 'zod';
import type { Feature } from '../../platform/feature';
import { defineRoute } from '../../platform/http/route';
import { settingsRoutes } from '../../platform/settings/settings-routes';
import { userCaller } from '../credentials/user-caller';
import { REFRESH_ETAS } from '../eta/eta';
import { refuseBadWorkingDay } from '../vehicles/read-planning';
import { readRoutingSettings, routingSettingsDefinition } from './read-routing-settings';

const routes = [
  ...settingsRoutes(routingSettingsDefinition, {
    url: '/settings/routing',
    operation: 'RoutingSettings',
    caller: userCaller,
    async afterSave({ tx, after }) {
      refuseBadWorkingDay(after);
      tx.enqueue(REFRESH_ETAS, {});
    },
  }),

  defineRoute({
    method: 'GET',
    url: '/routing_defaults',
    operationId: 'getRoutingDefaults',
    summary: 'Read the routing settings, for those who plan with them',
    tag: 'Settings',
    internal: true,
    caller: userCaller,
    permission: 'routes.plan',
    feature: null,
    reply: z.object({ data: routingSettingsDefinition.schema as z.ZodType }),
    handle: async ({ tx }) => ({ data: await readRoutingSettings(tx) }),
  }),
];

export const routingSettings: Feature = { routes };
