import { errorMessage } from '@kerbside/platform';
import { useToast } from '@kerbside/ui';

/** Says how a one-click action went. */
export function useOutcomeToast(): (work: Promise<unknown>, success: string) => Promise<void> {
  const toast = useToast();
  return (work, success) =>
    work.then(
      () => toast({ message: success }),
      (error) => toast({ severity: 'error', message: errorMessage(error) }),
    );
}
