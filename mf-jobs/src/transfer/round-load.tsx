import { capacityUse } from '@kerbside/domain/jobs/job-load';
import { useProfile } from '@kerbside/platform';
import { StatusChip } from '@kerbside/ui';
import { TriangleAlert } from 'lucide-react';
import { useTranslation } from 'react-i18next';
import type { PartialJob } from '../generated/endpoints';

const rounded = (amount: number) => Math.round(amount * 100) / 100;

/** How full the van would be, by each capacity that it has. */
export function RoundLoad({
  vehicle,
  jobs,
}: {
  vehicle: Parameters<typeof capacityUse>[0];
  jobs: PartialJob[];
}) {
  const { t } = useTranslation('mf-jobs');
  const { weight_unit } = useProfile().current_organization;
  return capacityUse(vehicle, jobs, weight_unit).map(({ capacity, used, limit }) => {
    const load = t(`transfer.load.${capacity}`, { used: rounded(used), limit });
    return used > limit ? (
      <StatusChip
        key={capacity}
        tone="late"
        icon={TriangleAlert}
        label={t('transfer.overloaded', { load })}
      />
    ) : (
      <span key={capacity}>{load}</span>
    );
  });
}
