import { JobStatusChip } from '@kerbside/ui';
import type { PartialJob } from '../generated/endpoints';

export function JobChip({ job: { status, type, vehicle_id } }: { job: PartialJob }) {
  return status && type ? <JobStatusChip status={status} type={type} assigned={!!vehicle_id} /> : null;
}
