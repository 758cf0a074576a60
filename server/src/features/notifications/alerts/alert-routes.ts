import { z } from 'zod';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import { invalidField } from '../../../platform/errors';
import { defineRoute } from '../../../platform/http/route';
import { message } from '../../../platform/messages';
import { readSettings, saveSettings } from '../../../platform/settings/settings';
import { checkAddresses } from '../addresses';
import { checkNewIds, forAdministrators } from '../route-kinds';
import { alertSchema, alertSettings } from './alert-settings';

const viewSchema = alertSchema
  .extend({
    people: z
      .array(z.object({ id: z.string(), name: z.string() }))
      .describe('Members with a confirmed mobile number'),
  })
  .meta({ id: 'VehicleAlerts' });

async function viewAlerts(tx: TenantTransaction) {
  const members = await tx.db
    .selectFrom('member_mobiles')
    .innerJoin('users', 'users.id', 'member_mobiles.user_id')
    .select(['users.id', 'first_name', 'last_name'])
    .where('number', 'is not', null)
    .orderBy('first_name')
    .execute();
  const people = members.map(({ id, first_name, last_name }) => ({
    id,
    name: `${first_name} ${last_name}`.trim(),
  }));
  const settings = await readSettings(tx, alertSettings);
  return {
    ...settings,
    people,
    user_ids: settings.user_ids.filter((id) => people.some((one) => one.id === id)),
  };
}

const common = {
  ...forAdministrators,
  url: '/settings/vehicle_alerts',
  reply: z.object({ data: viewSchema }),
} as const;

export const alertRoutes = [
  defineRoute({
    ...common,
    method: 'GET',
    operationId: 'getVehicleAlerts',
    summary: 'Read who is told of geofences, speeding and standing',
    handle: async ({ tx }) => ({ data: await viewAlerts(tx) }),
  }),

  defineRoute({
    ...common,
    method: 'PUT',
    operationId: 'updateVehicleAlerts',
    summary: 'Change the settings of vehicle alerts that are sent',
    body: z.object({ data: alertSchema.partial() }),
    async handle({ tx, caller, body }) {
      await tx.lock(`settings ${alertSettings.name}`);
      const { people, ...before } = await viewAlerts(tx);
      const after = { ...before, ...body.data };
      after.emails = checkAddresses('email', 'emails', after.emails, null);
      after.phones = checkAddresses('sms', 'phones', after.phones, caller.organisation.country);
      await checkNewIds(tx, 'vehicles', 'vehicle_ids', {
        before: before.vehicle_ids,
        after: after.vehicle_ids,
      });
      if (!after.user_ids.every((id) => people.some((one) => one.id === id)))
        throw invalidField('user_ids', 'not_found', message('notifications.unknown.people'));

      if (after.kinds.length > 0 && !after.all_vehicles && after.vehicle_ids.length === 0)
        throw invalidField('vehicle_ids', 'invalid', message('notifications.needs.drivers'));
      if (after.kinds.length > 0 && [after.emails, after.phones, after.user_ids].flat().length === 0)
        throw invalidField('emails', 'invalid', message('notifications.needs.recipient'));
      await saveSettings(tx, caller, alertSettings, after);
      return { data: { ...after, people } };
    },
  }),
];
