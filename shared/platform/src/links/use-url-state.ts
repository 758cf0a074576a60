import { useLayoutEffect, useRef } from 'react';
import { useSearchParams } from 'react-router-dom';

/** Empty or null removes a name from the address. */
type Changes<Name extends string> = Partial<Record<Name, string | null>>;

function withChanges(params: URLSearchParams, changes: Changes<string>): URLSearchParams {
  const next = new URLSearchParams(params);
  for (const [name, value] of Object.entries(changes)) {
    if (value) next.set(name, value);
    else next.delete(name);
  }
  return next;
}

/** A view's filters and open row, kept in the address. Back leaves the view, and does not replay each change. */
export function useUrlState<Name extends string>() {
  const [params, setParams] = useSearchParams();

  // A change that waited for the server must not bring back an address that the user has since left.
  const shown = useRef<{ params: URLSearchParams; setParams: typeof setParams }>(null);
  useLayoutEffect(() => {
    shown.current = { params, setParams };
    return () => {
      shown.current = null;
    };
  }, [params, setParams]);

  return {
    read: (name: Name) => params.get(name) || null,
    change: (changes: Changes<Name>) =>
      shown.current?.setParams(withChanges(shown.current.params, changes), { replace: true }),
    /** The query with these changes, to take to another path. */
    searchWith: (changes: Changes<Name>) => `${withChanges(params, changes)}`,
  };
}
