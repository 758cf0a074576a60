import { MAX_EVENT_IDS } from '@kerbside/domain/live/live-messages';
import { type CacheTag, changedTags } from '../requests/cache-tags';

const INTERVAL_MS = 1000;

/** Passes the first change on at once, and whatever follows at most once a second. */
export function batchChanges(invalidate: (tags: ReturnType<typeof changedTags>) => void) {
  /** Undefined stands for every row under the tag. */
  const pending = new Map<CacheTag, string[] | undefined>();
  let timer: ReturnType<typeof setTimeout> | undefined;

  function flush() {
    timer = undefined;
    if (pending.size === 0) return;
    const tags = [...pending].flatMap(([tag, ids]) => changedTags(tag, ids));
    pending.clear();
    timer = setTimeout(flush, INTERVAL_MS);
    invalidate(tags);
  }

  return {
    add(changes: { tag: CacheTag; ids?: string[] }[]) {
      for (const { tag, ids } of changes) {
        const earlier = pending.has(tag) ? pending.get(tag) : [];
        const merged = ids && earlier && [...new Set([...earlier, ...ids])];
        pending.set(tag, merged && merged.length <= MAX_EVENT_IDS ? merged : undefined);
      }
      if (timer === undefined) flush();
    },
    cancel: () => clearTimeout(timer),
  };
}
