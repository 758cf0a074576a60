import type { InvoiceSettings } from '@kerbside/domain/invoices/invoice-fields';
import { z } from 'zod';
import { defineRoute } from '../../platform/http/route';
import { idSchema } from '../../platform/ids';
import { readSettings } from '../../platform/settings/settings';
import { checkClient } from './invoice-access';
import { invoiceSettings, readClient, saveClient, saveInvoiceSettings } from './invoice-terms';
import { managing } from './route-kinds';
import { clientInputSchema, clientSchema, settingsInputSchema, settingsSchema } from './schemas';
import { clientView } from './view-invoice';

const ofSettings = {
  ...managing,
  url: '/settings/invoices',
  tag: 'Settings',
  internal: true,
  permission: 'settings.manage',
  reply: z.object({ data: settingsSchema }),
} as const;

const ofClient = {
  ...managing,
  url: '/invoice_clients/:group_id',
  params: z.object({ group_id: idSchema }),
  reply: z.object({ data: clientSchema }),
} as const;

const settingsReply = (settings: InvoiceSettings) => ({
  data: { ...settings, tax_percent: Number(settings.tax_percent) },
});

export const invoiceSettingsRoutes = [
  defineRoute({
    ...ofSettings,
    method: 'GET',
    operationId: 'getInvoiceSettings',
    summary: 'Read the invoice settings',
    handle: async ({ tx }) => settingsReply(await readSettings(tx, invoiceSettings)),
  }),

  defineRoute({
    ...ofSettings,
    method: 'PUT',
    operationId: 'updateInvoiceSettings',
    summary: 'Change the invoice settings that are sent; drafts follow them',
    body: z.object({ data: settingsInputSchema }),
    handle: async ({ tx, caller, body }) => settingsReply(await saveInvoiceSettings(tx, caller, body.data)),
  }),

  defineRoute({
    ...ofClient,
    method: 'GET',
    operationId: 'getInvoiceClient',
    summary: "Read a group's billing details",
    async handle({ tx, caller, params: { group_id } }) {
      await checkClient(tx, caller, group_id);
      return { data: clientView((await readClient(tx, group_id)).details) };
    },
  }),

  defineRoute({
    ...ofClient,
    method: 'PUT',
    operationId: 'updateInvoiceClient',
    summary: "Change the group's billing details that are sent; its drafts follow them",
    body: z.object({ data: clientInputSchema }),
    handle: async ({ tx, caller, params, body }) => ({
      data: clientView(await saveClient(tx, caller, params.group_id, body.data)),
    }),
  }),
];
