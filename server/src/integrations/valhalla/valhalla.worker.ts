import { SNAP_METERS } from '@kerbside/domain/roads/road-source';
import type { Actor } from '@valhallajs/valhallajs';
import { valhallaConfig } from './valhalla-config';
import { loadValhalla } from './valhalla-package';
import type { Answer, Question } from './valhalla-processes';
import { valhallaRequests } from './valhalla-requests';

const MAX_OPEN_GRAPHS = 3;

/** By folder, the one used last at the end. */
const actors = new Map<string, Actor>();

function actorFor(folder: string): Actor {
  const actor = actors.get(folder) ?? new (loadValhalla().Actor)(valhallaConfig(folder, SNAP_METERS));
  actors.delete(folder);
  actors.set(folder, actor);
  for (const old of [...actors.keys()].slice(0, -MAX_OPEN_GRAPHS)) actors.delete(old);
  return actor;
}

async function answer({ folder, profile, name, args }: Question): Promise<Answer> {
  try {
    const request = valhallaRequests(actorFor(folder), profile)[name] as (...args: unknown[]) => unknown;
    return { result: await request(...args) };
  } catch (error) {
    return { error: (error as Error).message };
  }
}

process.on('message', async (question: Question) => process.send?.(await answer(question)));
// A plain exit would wait for the search in hand.
process.on('disconnect', () => process.kill(process.pid, 'SIGKILL'));
