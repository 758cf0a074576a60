import { configureStore } from '@reduxjs/toolkit';
import { createApi } from '@reduxjs/toolkit/query/react';
import { baseQuery } from './requests/base-query';
import type { CacheTag } from './requests/cache-tags';

/** The one cache of server data. It starts empty: each package injects the endpoints that it uses. */
export const api = createApi({ baseQuery, tagTypes: [] as CacheTag[], endpoints: () => ({}) });

/** The tags that some loaded package uses. */
export const knownTags = new Set<CacheTag>();

/** The API with a package's tags added, so that a new tag needs no release of the shell. */
export function apiWithTags(tags: CacheTag[]): typeof api {
  for (const tag of tags) knownTags.add(tag);
  return api.enhanceEndpoints({ addTagTypes: tags });
}

/** A page's Redux store, which holds that cache and nothing else. */
export function createStore() {
  return configureStore({
    reducer: { [api.reducerPath]: api.reducer },
    // The development checks walk the whole cache, thousands of jobs, on every action.
    middleware: (defaults) =>
      defaults({ immutableCheck: false, serializableCheck: false }).concat(api.middleware),
  });
}

export type ApiDispatch = ReturnType<typeof createStore>['dispatch'];
