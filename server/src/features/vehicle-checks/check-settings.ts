import { z } from 'zod';
import { defineSettings } from '../../platform/settings/settings';

export const checkSettings = defineSettings<{ review_enabled: boolean }>({
  name: 'vehicle_checks',
  schema: z.object({ review_enabled: z.boolean() }),
  defaults: { review_enabled: true },
});
