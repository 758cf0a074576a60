import type { DriverDay, DriverStop } from '@kerbside/domain/driver/driver-day';
import { isOutcome } from '@kerbside/domain/jobs/job-status';
import type { OutboxEntry } from '../storage/phone-database';

type Pending = Pick<OutboxEntry, 'deed' | 'happened_at'>;

/** The day as it will be once the server has these actions. Laying one over its own effect changes nothing. */
export function overlayOutbox(day: DriverDay, entries: Pending[]): DriverDay {
  return { ...day, stops: entries.reduce(applyEntry, day.stops) };
}

function applyEntry(stops: DriverStop[], { deed, happened_at }: Pending): DriverStop[] {
  const target = stops.find(({ id }) => id === deed.job_id);
  if (!target || isOutcome(target.status)) return stops;
  const change = (fields: Partial<DriverStop>) =>
    stops.map((stop) => (stop === target ? { ...stop, ...fields } : stop));

  switch (deed.kind) {
    case 'head_to':
      return change({ status: 'head_to_delivery' }).map((stop) =>
        stop.id !== target.id && stop.status === 'head_to_delivery'
          ? { ...stop, status: 'dispatched' }
          : stop,
      );
    case 'complete':
      return change({
        status: 'completed',
        pod_at: happened_at,
        received_by_sent_by: deed.payload.name ?? null,
      });
    case 'fail':
      return change({ status: 'failed', pod_at: happened_at, reason: deed.payload.reason });
    case 'position':
      return stops;
  }
}
