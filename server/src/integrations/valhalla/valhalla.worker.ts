import { existsSync } from 'node:fs';
import { SNAP_METERS } from '@kerbside/domain/roads/road-source';
import type { Actor } from '@valhallajs/valhallajs';
import { valhallaConfig } from './valhalla-config';
import { loadValhalla } from './valhalla-package';
import type { Answer, Question } from './valhalla-processes';
import { valhallaRequests } from './valhalla-requests';

/** By folder. None is dropped: Valhalla knows an actor by its address, so a later one could inherit its graph. */
const actors = new Map<string, Actor>();

function actorFor(folder: string): Actor {
  // Valhalla would find no road for any point, and a table would be halved down to its every cell.
  if (!existsSync(folder)) throw new Error(`The roads in ${folder} are gone.`);
  const actor = actors.get(folder) ?? new (loadValhalla().Actor)(valhallaConfig(folder, SNAP_METERS));
  actors.set(folder, actor);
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
