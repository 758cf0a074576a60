import { z } from 'zod';

/** What every route behind the customer's pages declares. */
export const publicPageRoute = {
  tag: 'Tracking',
  internal: true,
  permission: null,
  feature: null,
  anyOrigin: true,
  // A mobile network puts many customers behind one address.
  throttle: { limit: 600, windowSeconds: 60 },
} as const;

export const brandSchema = z.object({
  name: z.string(),
  logo_url: z.string().nullable(),
  colour: z.string().nullable(),
});

export const senderSchema = brandSchema.extend({
  address: z.string().nullable(),
  phone: z.string().nullable(),
  email: z.string().nullable(),
  message: z.string().nullable(),
});
