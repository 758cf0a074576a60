import { dateInZone } from '@kerbside/domain/dates/calendar-date';
import type { FastifyInstance } from 'fastify';
import { newId } from '../../platform/ids';
import type { Services } from '../../platform/services';
import { createOrganisation, deleteOrganisation } from '../credentials/organisations';
import { readUserActor } from '../credentials/read-actor';
import type { SignIn } from '../credentials/sessions';
import { type City, cityAtWork } from './made-up/cities';
import { createRandom } from './made-up/random';
import type { DemoContext } from './steps/demo-step';
import { DEMO_STEPS } from './steps/steps';

export const MAX_DEMOS = 50;

async function runSteps(
  app: FastifyInstance,
  services: Services,
  { organisationId, userId }: SignIn,
  city: City,
  now: Date,
) {
  const at: DemoContext['at'] = (instant, work) =>
    services.inTenant(organisationId, (tx) => work({ ...tx, now: instant }));
  const owner = await at(now, (tx) => readUserActor(tx, userId));
  if (!owner) throw new Error('The demo has no owner.');

  const context = { app, services, owner, city, now, today: dateInZone(now, city.timeZone), at };
  for (const [name, step] of Object.entries(DEMO_STEPS))
    await step({ ...context, random: createRandom(name) });
}

/** Makes a whole demo organisation, or none. Its owner has no password: the visitor's session is the only way in. */
export async function startDemo(app: FastifyInstance, services: Services): Promise<SignIn> {
  const now = services.clock();
  const city = cityAtWork(now);
  const signIn = await createOrganisation(services, {
    name: `Example Couriers ${city.name}`,
    timeZone: city.timeZone,
    country: city.country,
    currency: city.currency,
    plan: 'advanced',
    isDemo: true,
    maxDemos: MAX_DEMOS,
    owner: {
      email: `demo-${newId().slice(-12)}@example.com`,
      firstName: 'Demo',
      lastName: 'Visitor',
      password: null,
    },
  });
  try {
    await runSteps(app, services, signIn, city, now);
    return signIn;
  } catch (error) {
    await deleteOrganisation(services, signIn.organisationId);
    throw error;
  }
}
