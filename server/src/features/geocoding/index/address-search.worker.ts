import { parentPort } from 'node:worker_threads';
import { matchAddress } from '../match/match-address';
import { suggestAddresses } from '../match/suggest-addresses';
import { AddressIndex } from './address-index';
import type { SearchReply, SearchRequest } from './address-search';

const opened = new Map<string, AddressIndex>();

/** A region's folder never changes, so its index stays open until the region is replaced or removed. */
function openOnly(folders: string[]): AddressIndex[] {
  for (const [folder, index] of opened) {
    if (folders.includes(folder)) continue;
    index.close();
    opened.delete(folder);
  }
  return folders.map((folder) => {
    const index = opened.get(folder) ?? new AddressIndex(folder);
    opened.set(folder, index);
    return index;
  });
}

function answer({ id, kind, folders, queries }: SearchRequest): SearchReply {
  try {
    const indexes = openOnly(folders);
    const search = kind === 'match' ? matchAddress : suggestAddresses;
    return { id, results: queries.map((query) => search(indexes, query)) };
  } catch (error) {
    return { id, error };
  }
}

parentPort?.on('message', (request: SearchRequest) => parentPort?.postMessage(answer(request)));
