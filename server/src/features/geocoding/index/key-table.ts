import { firstRow, nextRow } from '../text/edit-distance';

/** Sorted keys, each with the ids from its start to the next key's. */
export interface StoredKeys {
  keys: string[];
  starts: number[];
  ids: number[];
}

const LAST_CHARACTER = '\uffff';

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
    const { keys } = this.stored;
    const found: number[][] = [];
    const rows = [firstRow(target)];
    let previous = '';
    for (let position = 0; position < keys.length; ) {
      const key = keys[position] ?? '';
      let shared = 0;
      while (shared < rows.length - 1 && key[shared] === previous[shared]) shared++;
      rows.length = shared + 1;
      previous = key;

      let isHopeless = false;
      while (rows.length <= key.length && !isHopeless) {
        const row = nextRow(rows, key, target);
        rows.push(row);
        isHopeless = Math.min(...row) > maxEdits;
      }
      if (isHopeless) {
        position = Math.max(position + 1, this.firstFrom(key.slice(0, rows.length - 1) + LAST_CHARACTER));
        continue;
      }
      if ((rows.at(-1)?.at(-1) ?? 0) <= maxEdits) found.push(this.idsBetween(position, position + 1));
      position++;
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
