import { errorMessage } from '@kerbside/platform';
import { useToast } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';
import { useReviewVehicleChecksMutation } from '../generated/endpoints';
import type { CheckFilter } from './use-check-filter';

export interface CheckSelection {
  ids?: string[];
  filter?: CheckFilter;
  except_ids?: string[];
}

/** `review` tells what came of it, and answers whether it went through. */
export function useReview() {
  const { t } = useTranslation('mf-vehicle-check');
  const toast = useToast();
  const [send, { isLoading }] = useReviewVehicleChecksMutation();

  async function review(data: CheckSelection & { note?: string }): Promise<boolean> {
    const { data: reply, error } = await send({ body: { data } });
    if (reply) toast({ message: t('review.done', { count: reply.data.reviewed_count }) });
    else toast({ severity: 'error', message: errorMessage(error) });
    return Boolean(reply);
  }
  return { review, isReviewing: isLoading };
}
