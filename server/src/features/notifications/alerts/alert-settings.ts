import { MAX_PAGE_SIZE } from '@kerbside/domain/jobs/job-limits';
import { MAX_LISTED_RECIPIENTS } from '@kerbside/domain/notifications/template';
import { VEHICLE_EVENT_KINDS } from '@kerbside/domain/vehicles/vehicle-settings';
import { z } from 'zod';
import { idSchema } from '../../../platform/ids';
import { defineSettings } from '../../../platform/settings/settings';
import { addressListSchema } from '../route-kinds';

export const alertSchema = z.object({
  kinds: z.array(z.enum(VEHICLE_EVENT_KINDS)).max(VEHICLE_EVENT_KINDS.length),
  all_vehicles: z.boolean(),
  vehicle_ids: z.array(idSchema).max(MAX_PAGE_SIZE),
  emails: addressListSchema,
  phones: addressListSchema,
  /** Texted at the mobile number that each has confirmed. */
  user_ids: z.array(idSchema).max(MAX_LISTED_RECIPIENTS),
});

export const alertSettings = defineSettings<z.infer<typeof alertSchema>>({
  name: 'vehicle_alerts',
  schema: alertSchema,
  defaults: { kinds: [], all_vehicles: true, vehicle_ids: [], emails: [], phones: [], user_ids: [] },
});
