import { errorMessage } from '@kerbside/platform';
import { useToast } from '@kerbside/ui';
import { useCallback } from 'react';

/** For a mutation with no form to show its refusal in. `done` is said when it succeeds. */
export function useFailureToast() {
  const toast = useToast();
  return useCallback(
    async (mutation: Promise<{ error?: unknown }>, done?: string) => {
      const { error } = await mutation;
      if (error) toast({ message: errorMessage(error), severity: 'error' });
      else if (done) toast({ message: done });
    },
    [toast],
  );
}
