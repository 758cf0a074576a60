import { z } from 'zod';
import { addSeconds } from '../../platform/clock';
import { ApiError } from '../../platform/errors';
import type { Feature } from '../../platform/feature';
import { defineRoute } from '../../platform/http/route';
import { message } from '../../platform/messages';
import type { Schedule } from '../../platform/queue/task';
import { isDemoEnabled } from '../accounts/installation';
import { startSession, visitor } from '../accounts/refresh-cookie';
import { tokensSchema } from '../accounts/schemas';
import { deleteOrganisation, findDemosMadeBefore } from '../credentials/organisations';
import { simulateDrivers } from './simulation/simulate-drivers';
import { startDemo } from './start-demo';

const LIFE_SECONDS = 24 * 3600;

const startDemoRoute = defineRoute({
  method: 'POST',
  url: '/demo',
  operationId: 'startDemo',
  summary: 'Make an organisation of made-up data, which lasts a day, and sign in to it',
  tag: 'Accounts',
  internal: true,
  caller: visitor,
  permission: null,
  feature: null,
  throttle: { limit: 20, windowSeconds: 3600 },
  status: 201,
  reply: z.object({ data: tokensSchema }),
  async respond({ request, reply, services }) {
    if (!isDemoEnabled(request, services.config)) throw new ApiError('forbidden', message('demo.off'));
    const signIn = await startDemo(request.server, services);
    return { data: await startSession(services, signIn, reply) };
  },
});

/** A sweep, not a task for each demo, so that it also finds one that a crash left half made. */
const deleteOldDemos: Schedule = {
  name: 'delete-old-demos',
  cron: '*/10 * * * *',
  async run(services) {
    for (const id of await findDemosMadeBefore(services, addSeconds(services.clock(), -LIFE_SECONDS)))
      await deleteOrganisation(services, id);
  },
};

export const demo: Feature = {
  routes: [startDemoRoute],
  schedules: [deleteOldDemos],
  whileWatched: simulateDrivers,
};
