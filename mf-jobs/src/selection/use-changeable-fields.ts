import { BULK_FIELD_NAMES } from '@kerbside/domain/jobs/bulk-fields';
import type { JobFieldName } from '@kerbside/domain/jobs/job-fields';
import { useJobFields, usePermission } from '@kerbside/platform';

/** Groups are chosen by name. */
const BY_ID: JobFieldName[] = ['group_id', 'contractor_group_id'];

/** The fields that this user may change on many jobs at once. */
export function useChangeableFields(): JobFieldName[] {
  const { isShown } = useJobFields();
  const canUpdate = usePermission('jobs.update');
  const canAssign = usePermission('jobs.assign');
  const canChangeStatus = [usePermission('jobs.update_status'), usePermission('jobs.manual_pod')].includes(
    true,
  );
  const allowed: Partial<Record<JobFieldName, boolean>> = {
    status: canChangeStatus,
    assign_to: canAssign,
    group_name: canAssign || canUpdate,
    contractor_group_name: canAssign || canUpdate,
  };
  return BULK_FIELD_NAMES.filter(
    (name) => !BY_ID.includes(name) && (allowed[name] ?? canUpdate) && isShown(name),
  );
}
