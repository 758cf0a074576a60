import { Worker } from 'node:worker_threads';
import type { AddressSuggestion } from '@kerbside/domain/addresses/suggestion';
import { workerUrl } from '../../../platform/workers/worker-url';
import { type Region, regionPaths } from '../../region/installed-regions';
import type { Match } from '../match/match';
import type { AddressQuery } from '../match/read-query';

/** Few enough that someone's suggestions never wait long behind an import. */
const QUERIES_PER_MESSAGE = 25;

export interface SearchRequest {
  id: number;
  kind: 'match' | 'suggest';
  folders: string[];
  queries: AddressQuery[];
}

export type SearchReply = { id: number; results: unknown[] } | { id: number; error: unknown };

/** The process's one search thread. It starts when first needed, and again if it has died. */
class SearchThread {
  private worker: Worker | undefined;
  private lastId = 0;
  private readonly waiting = new Map<number, (reply: SearchReply) => void>();

  async ask<Result>(
    kind: SearchRequest['kind'],
    regions: Region[],
    queries: AddressQuery[],
  ): Promise<Result[]> {
    const id = ++this.lastId;
    const folders = regions.map(({ folder }) => regionPaths(folder).addresses);
    const worker = this.worker ?? this.start();
    worker.ref();
    const reply = await new Promise<SearchReply>((resolve) => {
      this.waiting.set(id, resolve);
      worker.postMessage({ id, kind, folders, queries } satisfies SearchRequest);
    });
    this.waiting.delete(id);
    // An idle thread must not keep the process alive.
    if (this.waiting.size === 0) worker.unref();
    if ('error' in reply) throw reply.error;
    return reply.results as Result[];
  }

  private start(): Worker {
    this.worker = new Worker(workerUrl('address-search'))
      .on('message', (reply: SearchReply) => this.waiting.get(reply.id)?.(reply))
      .on('error', (error) => {
        this.worker = undefined;
        for (const [id, answer] of this.waiting) answer({ id, error });
      });
    return this.worker;
  }
}

const thread = new SearchThread();

export async function matchInRegions(regions: Region[], queries: AddressQuery[]): Promise<Match[]> {
  if (regions.length === 0) return queries.map(() => ({ status: 'not_found' }));
  const matches: Match[] = [];
  for (let start = 0; start < queries.length; start += QUERIES_PER_MESSAGE)
    matches.push(
      ...(await thread.ask<Match>('match', regions, queries.slice(start, start + QUERIES_PER_MESSAGE))),
    );
  return matches;
}

export async function suggestInRegions(regions: Region[], query: AddressQuery): Promise<AddressSuggestion[]> {
  return regions.length === 0
    ? []
    : (await thread.ask<AddressSuggestion[]>('suggest', regions, [query])).flat();
}
