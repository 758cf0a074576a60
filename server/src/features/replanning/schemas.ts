import { ROUTING_LIMITS } from '@kerbside/domain/routing/limits';
import { ROUTE_PROBLEMS } from '@kerbside/domain/routing/route-problems';
import { MAX_RECEIVING_VANS } from '@kerbside/domain/vehicles/replanning';
import { z } from 'zod';
import { dateSchema } from '../../platform/http/date-schema';
import { idSchema } from '../../platform/ids';

const time = z.string().nullable().describe('HH:MM; null when unknown or after midnight');
const orderSchema = z
  .array(idSchema)
  .max(ROUTING_LIMITS.routeStops)
  .describe("The preview's job ids, in its order");

export const proposalSchema = z
  .object({
    vehicle_id: z.string(),
    vehicle_name: z.string(),
    has_begun: z.boolean(),
    added_seconds: z.number().describe('Driving and service'),
    added_meters: z.number(),
    end_time: time,
    warnings: z.array(z.enum(ROUTE_PROBLEMS)),
    stops: z.array(
      z.object({
        job_id: z.string().nullable().describe('Null for a hand-over'),
        do_number: z.string(),
        address: z.string(),
        eta_time: time,
        window_from: time,
        window_to: time,
        is_new: z.boolean(),
        is_late: z.boolean(),
      }),
    ),
  })
  .meta({ id: 'ProposedRound' });
export type Proposal = z.infer<typeof proposalSchema>;

export const suggestionsSchema = z
  .object({
    do_number: z.string(),
    address: z.string(),
    vehicle_id: z.string().nullable().describe('The one that has the job now'),
    is_released: z.boolean(),
    needs_loading: z.boolean().describe('Its parcel must be on board before the van can serve it'),
    is_estimate: z.boolean(),
    suggestions: z.array(proposalSchema).describe('The best first'),
  })
  .meta({ id: 'FitInSuggestions' });

export const fitInSchema = z.object({
  vehicle_id: idSchema,
  job_ids: orderSchema,
  seen_vehicle_id: idSchema.nullable().describe('The vehicle that the caller saw the job on'),
  release: z.boolean().optional().describe('Also sends a job that drivers cannot see yet to the phone'),
});
export type FitIn = z.infer<typeof fitInSchema>;

const replanShape = {
  date: dateSchema,
  hand_over: z
    .union([z.enum(['none', 'van']), idSchema])
    .describe("Where the parcels change vans: nowhere, where the van is now, or a depot's id"),
};

export const replanPreviewSchema = z.object({
  ...replanShape,
  strategy: z.enum(['spare', 'spread']),
  vehicle_ids: z.array(idSchema).min(1).max(MAX_RECEIVING_VANS).describe('Those that may take the stops'),
});
export type ReplanPreview = z.infer<typeof replanPreviewSchema>;

export const replanSchema = z.object({
  ...replanShape,
  rounds: z
    .array(z.object({ vehicle_id: idSchema, job_ids: orderSchema }))
    .min(1)
    .max(MAX_RECEIVING_VANS),
});
export type Replan = z.infer<typeof replanSchema>;

export const replanProposalSchema = z
  .object({
    finished_count: z.number().int(),
    moved_count: z.number().int(),
    is_estimate: z.boolean(),
    rounds: z.array(proposalSchema),
  })
  .meta({ id: 'ReplanProposal' });

export const appliedSchema = z
  .object({ moved_count: z.number().int(), action_id: z.string().describe('For POST /jobs/undo') })
  .meta({ id: 'Replanned' });
