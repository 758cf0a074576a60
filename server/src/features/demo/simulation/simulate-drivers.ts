import { setTimeout as sleep } from 'node:timers/promises';
import type { WhileWatched } from '../../../platform/live/watchers';
import { TURN_SECONDS, takeTurn } from './take-turn';

export const simulateDrivers: WhileWatched = async (watch) => {
  const { services, organisationId, signal } = watch;
  const demo = await services.inTenant(organisationId, ({ db }) =>
    db.selectFrom('demos').select('organisation_id').executeTakeFirst(),
  );
  if (!demo) return;

  while (!signal.aborted) {
    await takeTurn(watch).catch((err: unknown) => {
      // A server that is closing refuses the drivers' calls.
      if (!signal.aborted) services.log.error({ err, organisationId }, 'a turn of the demo failed');
    });
    await sleep(TURN_SECONDS * 1000, undefined, { signal }).catch(() => {});
  }
};
