import { links } from '@kerbside/platform';
import { HomeCard } from '@kerbside/platform/home-card';
import { ClipboardCheck } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import { useOverview } from '../use-overview';

/** On Home. It leads to the failure if there is only one, and else to all that waits. */
export function ReviewCard() {
  const { t } = useTranslation('mf-vehicle-check', { keyPrefix: 'home' });
  const { overview, error } = useOverview();
  const { pending_count = 0, flagging_count = 0, flagging = [], today = [] } = overview ?? {};
  const unchecked = today.filter(({ has_jobs, is_checked }) => has_jobs && !is_checked).length;
  const names = [...new Set(flagging.map(({ vehicle_name }) => vehicle_name))].join(', ');
  const facts = [
    flagging_count > 0 && t('failed', { count: flagging_count, names }),
    unchecked > 0 && t('unchecked', { count: unchecked }),
  ].filter(Boolean);

  return (
    <HomeCard
      title={t('title')}
      icon={ClipboardCheck}
      tone={flagging_count > 0 ? 'failed' : 'underWay'}
      count={overview && Math.max(pending_count, flagging_count)}
      detail={facts.join(' · ') || t(pending_count > 0 ? 'allPassed' : 'none')}
      error={error}
      to={links.vehicleChecks({
        check: flagging_count === 1 ? flagging[0]?.id : undefined,
        review: pending_count > 0 ? 'pending_review' : undefined,
      })}
    />
  );
}
