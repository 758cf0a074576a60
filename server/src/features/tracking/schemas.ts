import { JOB_TYPES } from '@kerbside/domain/jobs/job-status';
import { TRACKING_STAGES } from '@kerbside/domain/jobs/tracking-stage';
import { z } from 'zod';

const stage = z.enum(TRACKING_STAGES);
const text = z.string().nullable();
const timeOfDay = z.string().nullable().describe("HH:MM on the sender's clock");
const place = z.object({ lat: z.number(), lng: z.number() });

const stepSchema = z.object({ stage, happened_at: z.string() }).meta({ id: 'TrackingStep' });
export type TrackingStep = z.infer<typeof stepSchema>;

/** All that a link's holder may see. Whatever is not listed here never leaves the server. */
export const trackingSchema = z
  .object({
    sender: z.object({
      name: z.string(),
      logo_url: text,
      address: text,
      phone: text,
      email: text,
      message: text,
      time_zone: z.string(),
      today: z.string(),
    }),
    type: z.enum(JOB_TYPES),
    do_number: z.string(),
    stage,
    has_arrived: z.boolean().describe('The driver is at the door'),
    handover_pin: text.describe('For the recipient to give the driver, while the job needs one'),
    due: z.object({
      date: z.string(),
      eta: timeOfDay.describe('The live time, or else the planned one until it has passed'),
      from: timeOfDay,
      to: timeOfDay,
      is_late: z.boolean().describe('Still to come, though its window or its day is over'),
    }),
    timeline: z.array(stepSchema).describe('Oldest first, over every attempt'),
    items: z.array(z.object({ description: z.string(), quantity: text })),
    destination: z.object({ address: z.string(), place: place.nullable() }),
    van: z
      .object({
        id: z.string(),
        position: place.extend({ heading: z.number().nullable(), tracked_at: z.string() }),
      })
      .nullable()
      .describe('Only while it is heading to this stop, and not after 15 minutes standing still'),
    outcome: z
      .object({
        happened_at: z.string(),
        reason: text,
        received_by: text,
        signature_url: text,
        photo_urls: z.array(z.string()),
      })
      .nullable(),
    tiles_url: text,
    expires_at: z.string(),
  })
  .meta({ id: 'Tracking' });

export type Tracking = z.infer<typeof trackingSchema>;
