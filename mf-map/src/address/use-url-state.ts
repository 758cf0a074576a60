import { useSearchParams } from 'react-router-dom';

/** A view's filters and selection, kept in the address. Empty or null removes one. */
export function useUrlState<Name extends string>() {
  const [params, setParams] = useSearchParams();

  function change(changes: Partial<Record<Name, string | null>>) {
    const next = new URLSearchParams(params);
    for (const [name, value] of Object.entries(changes)) {
      if (typeof value === 'string' && value) next.set(name, value);
      else next.delete(name);
    }
    setParams(next, { replace: true });
  }

  return { read: (name: Name) => params.get(name), change };
}
