import {
  MAX_LEAD_DAYS,
  MAX_LOOK_BACK_DAYS,
  MAX_PREFIX_LENGTH,
  SERVICES,
} from '@kerbside/domain/connectors/connector';
import { z } from 'zod';
import { idSchema } from '../../../platform/ids';
import { userCaller } from '../../credentials/user-caller';
import { lineSchema, textSchema } from '../../organisation/text-schemas';
import { timeOfDaySchema } from '../../roads/traffic-settings';

export const forIntegrators = {
  tag: 'Connectors',
  internal: true,
  caller: userCaller,
  permission: 'integrations.manage',
  feature: null,
} as const;

export const byId = z.object({ id: idSchema });

export const settingsSchema = z.object({
  group_id: idSchema.nullable(),
  takes_orders: z.boolean(),
  prefix: textSchema(MAX_PREFIX_LENGTH),
  lead_days: z.number().int().min(0).max(MAX_LEAD_DAYS),
  cut_off: timeOfDaySchema.nullable(),
  date_field: textSchema(100),
  window_field: textSchema(100),
  shipping_methods: textSchema(500),
  takes_unpaid: z.boolean(),
  reports_back: z.boolean(),
  notifies_customer: z.boolean(),
  sends_invoices: z.boolean(),
  sends_payments: z.boolean(),
  item_name: lineSchema(100),
  tax_code: textSchema(100),
});

export const installSchema = z.object({
  service: z.enum(SERVICES),
  account: textSchema(500).default('').describe("A shop's address"),
  client_id: textSchema(200).default('').describe("A Shopify app's, or WooCommerce's consumer key"),
  client_secret: textSchema(200).default('').describe('When reconnecting, a blank one stays as it is'),
  group_id: settingsSchema.shape.group_id.default(null),
  prefix: settingsSchema.shape.prefix.default(''),
  shipping_methods: settingsSchema.shape.shipping_methods.default(''),
  look_back_days: z.number().int().min(0).max(MAX_LOOK_BACK_DAYS).default(0),
});

export const connectionSchema = z
  .object({
    id: z.string(),
    service: z.enum(SERVICES),
    account: z.string(),
    name: z.string(),
    status: z.enum(['working', 'failing', 'expired']),
    problem: z.string().nullable(),
    paused_until: z.string().nullable(),
    has_webhooks: z.boolean(),
    checked_at: z.string().nullable(),
    problem_count: z.number(),
    settings: settingsSchema,
  })
  .meta({ id: 'Connection' });
