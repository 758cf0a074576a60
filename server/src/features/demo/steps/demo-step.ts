import type { FastifyInstance } from 'fastify';
import type { TenantTransaction } from '../../../platform/database/tenant-transaction';
import type { Services } from '../../../platform/services';
import type { UserActor } from '../../credentials/read-actor';
import type { City } from '../made-up/cities';
import type { Random } from '../made-up/random';

export interface DemoContext {
  app: FastifyInstance;
  services: Services;
  owner: UserActor;
  city: City;
  now: Date;
  /** In the city. */
  today: string;
  /** Seeded by the step's name, so that a new step changes no other's data. */
  random: Random;
  /** A transaction in the demo whose clock shows that instant, which back-dates what use cases write. */
  at<Result>(instant: Date, work: (tx: TenantTransaction) => Promise<Result>): Promise<Result>;
}

/** One feature's share of the made-up data, written through that feature's own use cases. */
export type DemoStep = (context: DemoContext) => Promise<void>;
