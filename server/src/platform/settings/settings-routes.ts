import { z } from 'zod';
import type { Actor } from '../actor';
import type { TenantTransaction } from '../database/tenant-transaction';
import { type CallerType, defineRoute, type Route } from '../http/route';
import { readSettings, type SettingsDefinition, saveSettings } from './settings';

interface SettingsRouteOptions<Values> {
  url: string;
  /** `VehicleSettings` names the operations `getVehicleSettings` and `updateVehicleSettings`. */
  operation: string;
  caller: CallerType<Actor>;
  /** Runs in the same transaction: announce the change here, or throw to refuse it. */
  afterSave?(context: { tx: TenantTransaction; caller: Actor; before: Values; after: Values }): Promise<void>;
}

/** GET and PUT for settings that hold no secret. A PUT replaces the top-level keys that it sends. */
export function settingsRoutes<Values extends object>(
  definition: SettingsDefinition<Values>,
  { url, operation, caller, afterSave }: SettingsRouteOptions<Values>,
): Route[] {
  const common = {
    url,
    caller,
    tag: 'Settings',
    internal: true,
    permission: 'settings.manage',
    feature: null,
    reply: z.object({ data: definition.schema as z.ZodType }),
  } as const;
  return [
    defineRoute({
      ...common,
      method: 'GET',
      operationId: `get${operation}`,
      summary: `Read the ${definition.name} settings`,
      handle: async ({ tx }) => ({ data: await readSettings(tx, definition) }),
    }),
    defineRoute({
      ...common,
      method: 'PUT',
      operationId: `update${operation}`,
      summary: `Change the ${definition.name} settings that are sent`,
      body: z.object({ data: definition.schema.partial() }),
      async handle({ tx, caller: actor, body }) {
        await tx.lock(`settings ${definition.name}`);
        const before = await readSettings(tx, definition);
        const after = await saveSettings(tx, actor, definition, body.data as Partial<Values>);
        await afterSave?.({ tx, caller: actor, before, after });
        return { data: after };
      },
    }),
  ];
}
