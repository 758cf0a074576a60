import { api, skipToken } from '@kerbside/api';
import {
  type AddressSuggestion,
  MAX_SUGGESTION_QUERY,
  MIN_SUGGESTION_QUERY,
} from '@kerbside/domain/addresses/suggestion';
import { useEffect, useState } from 'react';

const TYPING_PAUSE_MS = 200;
const NONE: AddressSuggestion[] = [];

// Not generated: every remote that shows an address field bundles this, so it must bear being injected twice.
const { useSuggestAddressesQuery } = api.injectEndpoints({
  endpoints: (build) => ({
    suggestAddresses: build.query<{ data: AddressSuggestion[] }, string>({
      query: (query) => ({ url: '/addresses/suggestions', params: { query } }),
    }),
  }),
});

/** Addresses that complete or resemble a text, asked for once typing pauses. A failure is an empty list. */
export function useAddressSuggestions(text: string) {
  const wanted = text.trim().slice(0, MAX_SUGGESTION_QUERY);
  const [query, setQuery] = useState(wanted);
  useEffect(() => {
    const timer = setTimeout(() => setQuery(wanted), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted]);

  const isAsking = Math.min(query.length, wanted.length) >= MIN_SUGGESTION_QUERY;
  const { data, isFetching, error } = useSuggestAddressesQuery(isAsking ? query : skipToken);
  return {
    suggestions: isAsking && !error ? (data?.data ?? NONE) : NONE,
    /** True while the list is still that of an earlier text. */
    isStale: isFetching || query !== wanted,
    error,
  };
}
