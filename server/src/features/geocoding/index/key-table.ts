import { EditTable } from '../text/edit-distance';

/** Sorted keys, each with the ids from its start to the next key's. */
export interface StoredKeys {
  keys: string[];
  starts: number[];
  ids: number[];
}

const LAST_CHARACTER = '\uffff';
/** The walk's work grows with its target, and no name is longer. */
const MAX_TARGET_LENGTH = 80;

export class KeyCollector {
  private readonly idsByKey = new Map<string, number[]>();

  add(keys: (string | null)[], id: number): void {
    for (const key of new Set(keys)) {
      if (key && !this.idsByKey.get(key)?.push(id)) this.idsByKey.set(key, [id]);
    }
  }

  store(): StoredKeys {
    const stored: StoredKeys = { keys: [...this.idsByKey.keys()].sort(), starts: [], ids: [] };
    for (const key of stored.keys) {
      stored.starts.push(stored.ids.length);
      for (const id of this.idsByKey.get(key) ?? []) stored.ids.push(id);
    }
    return stored;
  }
}

export class KeyTable {
  constructor(private readonly stored: StoredKeys) {}

  exact(key: string): number[] {
    const position = this.firstFrom(key);
    return this.stored.keys[position] === key ? this.idsBetween(position, position + 1) : [];
  }

  startingWith(prefix: string): number[] {
    return this.idsBetween(this.firstFrom(prefix), this.firstFrom(prefix + LAST_CHARACTER));
  }

  /** Walks the sorted keys as if they were a trie, and leaps over each prefix that is already too unlike. */
  resembling(target: string, maxEdits: number): number[] {
    if (target.length > MAX_TARGET_LENGTH) return [];
    const { keys } = this.stored;
    const found: number[][] = [];
    const table = new EditTable(target);
    let filled = '';
    for (let position = 0; position < keys.length; position++) {
      const key = keys[position] ?? '';
      let depth = 0;
      while (depth < filled.length && key.charCodeAt(depth) === filled.charCodeAt(depth)) depth++;
      let isHopeless = false;
      while (depth < key.length && !isHopeless) isHopeless = table.fill(key, ++depth) > maxEdits;
      filled = key.slice(0, depth);

      if (!isHopeless && table.distanceAt(depth) <= maxEdits)
        found.push(this.idsBetween(position, position + 1));
      else if (isHopeless && keys[position + 1]?.startsWith(filled))
        position = Math.max(position, this.firstFrom(filled + LAST_CHARACTER) - 1);
    }
    return found.flat();
  }

  private idsBetween(from: number, to: number): number[] {
    const { starts, ids } = this.stored;
    return ids.slice(starts[from] ?? ids.length, starts[to] ?? ids.length);
  }

  private firstFrom(key: string): number {
    const { keys } = this.stored;
    let [low, high] = [0, keys.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((keys[middle] ?? '') < key) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
