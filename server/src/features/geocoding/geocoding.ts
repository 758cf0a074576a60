import { z } from 'zod';
import type { Feature } from '../../platform/feature';
import { defineRoute } from '../../platform/http/route';
import { userCaller } from '../credentials/user-caller';
import { listRegions } from '../region/installed-regions';
import { forgetPin, pinAddress } from './fixing/pin-address';
import { listDayAddresses, viewProgress } from './fixing/view-day';
import { askOutside } from './outside/ask-outside';
import { readGeocoder } from './outside/geocoder-settings';
import { geocodingSettingsRoutes } from './outside/settings-routes';
import { geocodeAgain, retryInNewRegions, retryUnplaced } from './retry-unplaced';
import {
  dayAddressSchema,
  daySchema,
  listQuerySchema,
  placeSchema,
  progressSchema,
  stopParamsSchema,
  suggestionQuerySchema,
  suggestionSchema,
} from './schemas';
import { suggest } from './suggest';

const common = { tag: 'Addresses', internal: true, caller: userCaller, feature: null } as const;
// Whoever sends vans out must be able to say where to, and a customer must not move other people's pins.
const fixing = { ...common, permission: 'jobs.assign' } as const;

const routes = [
  defineRoute({
    ...common,
    method: 'GET',
    url: '/addresses/suggestions',
    operationId: 'suggestAddresses',
    summary: 'List addresses that complete or resemble a text',
    permission: 'jobs.view',
    query: suggestionQuerySchema,
    reply: z.object({ data: z.array(suggestionSchema) }),
    respond: async ({ services, caller, query }) => ({
      data: await suggest(services, caller.organisation.id, query.query),
    }),
  }),

  defineRoute({
    ...fixing,
    method: 'GET',
    url: '/addresses/progress',
    operationId: 'getAddressProgress',
    summary: "Count a day's addresses that are waiting or in doubt",
    query: daySchema,
    reply: z.object({ data: progressSchema }),
    handle: async ({ tx, caller, query }) => ({ data: await viewProgress(tx, caller, query.date) }),
  }),

  defineRoute({
    ...fixing,
    method: 'GET',
    url: '/addresses',
    operationId: 'listDayAddresses',
    summary: "List up to 200 of a day's addresses, the most doubtful first",
    query: listQuerySchema,
    reply: z.object({
      data: z.array(dayAddressSchema),
      total_count: z.number(),
      corners: z
        .array(z.object({ lat: z.number(), lng: z.number() }))
        .describe("Round the day's placed stops"),
      can_search: z.boolean().describe('False with neither a region nor an outside geocoder'),
    }),
    async handle({ tx, caller, query, services }) {
      const hasRegion = (await listRegions(services.config.dataDir)).length > 0;
      const can_search = hasRegion || (await readGeocoder(tx, services)) !== null;
      return { ...(await listDayAddresses(tx, caller, query)), can_search };
    },
  }),

  defineRoute({
    ...fixing,
    method: 'POST',
    url: '/addresses/retry',
    operationId: 'retryDayAddresses',
    summary: "Look again for a day's addresses that have no house",
    body: z.object({ data: daySchema }),
    status: 202,
    reply: z.object({ data: z.object({ job_count: z.number() }) }),
    handle: async ({ tx, caller, body }) => ({
      data: { job_count: await retryUnplaced(tx, { actor: caller, date: body.data.date }) },
    }),
  }),

  defineRoute({
    ...fixing,
    method: 'PUT',
    url: '/jobs/:id/pins/:stop',
    operationId: 'pinAddress',
    summary: "Say where a job's address is, for it and for other jobs there",
    params: stopParamsSchema,
    body: z.object({ data: placeSchema }),
    reply: z.object({ data: z.object({ other_job_count: z.number() }) }),
    handle: async ({ tx, caller, params, body }) => ({
      data: { other_job_count: await pinAddress(tx, caller, params, body.data) },
    }),
  }),

  defineRoute({
    ...fixing,
    method: 'DELETE',
    url: '/jobs/:id/pins/:stop',
    operationId: 'forgetAddressPin',
    summary: "Forget the pin of a job's address, and look for it afresh",
    params: stopParamsSchema,
    handle: ({ tx, caller, params }) => forgetPin(tx, caller, params),
  }),
];

export const geocoding: Feature = {
  routes: [...routes, ...geocodingSettingsRoutes],
  tasks: [geocodeAgain, askOutside],
  schedules: [retryInNewRegions],
};
