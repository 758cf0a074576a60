import type { DriverStop } from '@kerbside/domain/driver/driver-day';
import { isOutcome } from '@kerbside/domain/jobs/job-status';

/** The stop that the van is heading to comes first, else the route's first open one. Done stops are newest first. */
export function arrangeStops(stops: DriverStop[]) {
  const open = stops.filter(({ status }) => !isOutcome(status));
  const next = open.find(({ status }) => status === 'head_to_delivery') ?? open[0];
  return {
    next,
    later: open.filter((stop) => stop !== next),
    done: stops
      .filter(({ status }) => isOutcome(status))
      .sort((a, b) => (b.pod_at ?? '').localeCompare(a.pod_at ?? '')),
  };
}
