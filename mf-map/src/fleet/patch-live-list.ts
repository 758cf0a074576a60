import { subscribeToLiveEvents } from '@kerbside/api';
import { type LiveTag, MAX_EVENT_IDS } from '@kerbside/domain/live/live-messages';

const INTERVAL_MS = 1000;

/** For a list that patches itself: it is fetched whole only when a change names no rows. */
export const wholeListTag = (type: LiveTag) => [{ type, id: 'WHOLE' }];

interface LiveList<Row> {
  tag: LiveTag;
  /** Those of these rows that belong in the list. */
  fetchRows(ids: string[]): Promise<Row[]>;
  /** Undefined while the whole list is being fetched, since that reply could overwrite a patch. */
  readRows(): Row[] | undefined;
  writeRows(rows: Row[]): void;
  onFailure(): void;
  /** Settles when nobody needs the list any more. */
  removed: Promise<void>;
}

/** Keeps a cached list current by fetching only the rows that changed, at most once a second. */
export async function patchLiveList<Row extends { id: string }>(list: LiveList<Row>): Promise<void> {
  const changedIds = new Set<string>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let isRemoved = false;

  async function patch(): Promise<void> {
    const before = list.readRows();
    if (!before) return;
    const ids = [...changedIds].slice(0, MAX_EVENT_IDS * 3);
    for (const id of ids) changedIds.delete(id);
    const fresh = new Map((await list.fetchRows(ids)).map((row) => [row.id, row]));
    if (list.readRows() !== before) {
      for (const id of ids) changedIds.add(id);
      return;
    }
    const asked = new Set(ids);
    const kept = before.flatMap((row) => (asked.has(row.id) ? (fresh.get(row.id) ?? []) : row));
    for (const { id } of kept) fresh.delete(id);
    list.writeRows([...kept, ...fresh.values()]);
  }

  async function turn(): Promise<void> {
    if (changedIds.size === 0 || isRemoved) {
      timer = undefined;
      return;
    }
    await patch().catch(list.onFailure);
    timer = setTimeout(turn, INTERVAL_MS);
  }

  const unsubscribe = subscribeToLiveEvents((event) => {
    if (event.type !== 'changed' || event.tag !== list.tag) return;
    for (const id of event.ids ?? []) changedIds.add(id);
    timer ??= setTimeout(turn);
  });
  await list.removed;
  isRemoved = true;
  clearTimeout(timer);
  unsubscribe();
}
