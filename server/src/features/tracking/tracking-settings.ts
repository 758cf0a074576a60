import {
  DEFAULT_TRACKING_SETTINGS,
  HEX_COLOUR,
  MAX_WIDGET_MESSAGE_LENGTH,
  MAX_WIDGET_TITLE_LENGTH,
  MAX_WINDOW_WORKING_DAYS,
  PLAIN_LOOK,
  TRACKING_WINDOWS,
  type TrackingSettings,
} from '@kerbside/domain/tracking/tracking-settings';
import { z } from 'zod';
import type { Organisation } from '../../platform/actor';
import type { TenantTransaction } from '../../platform/database/tenant-transaction';
import { message } from '../../platform/messages';
import { defineSettings, readSettings } from '../../platform/settings/settings';
import { textSchema } from '../organisation/text-schemas';

export const trackingSettings = defineSettings<TrackingSettings>({
  name: 'tracking',
  schema: z.object({
    window: z.enum(TRACKING_WINDOWS),
    working_days: z.number().int().min(1).max(MAX_WINDOW_WORKING_DAYS),
    look_up: z.boolean(),
    show_stops: z.boolean(),
    show_items: z.boolean(),
    show_proof: z.boolean(),
    ask_rating: z.boolean(),
    colour: z.string().refine((text) => !text || HEX_COLOUR.test(text), {
      error: () => message('tracking.invalidColour'),
    }),
    title: textSchema(MAX_WIDGET_TITLE_LENGTH),
    message: textSchema(MAX_WIDGET_MESSAGE_LENGTH),
  }),
  defaults: DEFAULT_TRACKING_SETTINGS,
});

export const mayCustomise = ({ features }: Organisation) => features.includes('widget_customisation');

/** The settings in force. A plan without customisation keeps the look that was saved, and does not show it. */
export async function readTrackingSettings(tx: TenantTransaction, organisation: Organisation) {
  return { ...(await readSettings(tx, trackingSettings)), ...(!mayCustomise(organisation) && PLAIN_LOOK) };
}
