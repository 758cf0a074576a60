import { useCallback, useEffect, useState } from 'react';

/** A part of the app that its first load leaves out. The app neither waits for it nor fails with it. */
export function useLaterPart<Part extends object>(fetchPart: () => Promise<Part>) {
  const [loaded, setLoaded] = useState<Part | 'failed'>();
  const load = useCallback(() => {
    setLoaded(undefined);
    fetchPart().then(setLoaded, () => setLoaded('failed'));
  }, [fetchPart]);
  useEffect(load, [load]);
  return [loaded, load] as const;
}
