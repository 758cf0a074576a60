// By the package's name, so that a remote that bundles this file still gets the shell's copies.
import { apiWithTags, provideTags } from '@kerbside/api';
import { AppLink, links, useCanOpen, usePermission, usePlanFeature } from '@kerbside/platform';
import { Box, StatusChip, statusGroupLooks } from '@kerbside/ui';
import { useTranslation } from 'react-i18next';

interface Flag {
  vehicle_id: string;
  check_id: string;
  failed_items: string[];
}

// Not generated: every remote that shows the flag bundles this, so it must bear being injected twice.
const { useFailedCheckFlagsQuery } = apiWithTags(['VehicleCheck']).injectEndpoints({
  endpoints: (build) => ({
    failedCheckFlags: build.query<{ data: Flag[] }, void>({
      query: () => ({ url: '/vehicle_checks/flags' }),
      providesTags: provideTags(['VehicleCheck']),
    }),
  }),
});

/** The vans that a failed check flags. One request serves every caller. */
export function useFailedChecks(): Flag[] {
  const [hasChecks, seesVehicles] = [usePlanFeature('vehicle_checks'), usePermission('vehicles.view')];
  const { data } = useFailedCheckFlagsQuery(undefined, { skip: !hasChecks || !seesVehicles });
  return data?.data ?? [];
}

interface FailedCheckFlagProps {
  vehicleId: string;
  /** It leads to the check. Leave it off inside a button, a label or a form. */
  isLink?: boolean;
}

/** Marks a van that a failed check flags, and draws nothing for any other. */
export function FailedCheckFlag({ vehicleId, isLink }: FailedCheckFlagProps) {
  const { t } = useTranslation('platform');
  const flag = useFailedChecks().find(({ vehicle_id }) => vehicle_id === vehicleId);
  const to = links.vehicleChecks({ check: flag?.check_id });
  const link = useCanOpen(to) && isLink ? { component: AppLink, to } : { component: 'span' as const };
  if (!flag) return null;
  return (
    <Box {...link} title={flag.failed_items.join(', ')} sx={{ flexShrink: 0, textDecoration: 'none' }}>
      <StatusChip {...statusGroupLooks.failed} label={t('failedCheck')} />
    </Box>
  );
}
