import type { LiveTag } from '@kerbside/domain/live/live-messages';

/** Shared by all packages, so that one remote's write refreshes another's screen. Any name may be used. */
export type CacheTag = LiveTag | (string & {});

const LIST = 'LIST';

/**
 * What a generated query provides. `Job` is refetched when any job changes; `Job:id` only when
 * the job named by the query's `id` argument does.
 */
export function provideTags(tags: CacheTag[]) {
  return (_result: unknown, _error: unknown, argument: unknown) =>
    tags.map((tag) => {
      const [type = tag, argumentName] = tag.split(':');
      return { type, id: argumentName ? String(Object(argument)[argumentName]) : LIST };
    });
}

/** What to invalidate when the server announces a change. Without ids, everything under the tag. */
export function changedTags(type: CacheTag, ids?: string[]): { type: CacheTag; id?: string }[] {
  return ids ? [LIST, ...ids].map((id) => ({ type, id })) : [{ type }];
}
