import type { DriverStop } from '@kerbside/domain/driver/driver-day';

export function personOf(stop: DriverStop): string {
  return [stop.deliver_to_collect_from, stop.last_name].filter(Boolean).join(' ');
}

export function recipientOf(stop: DriverStop): string | null {
  return [personOf(stop), stop.company_name].filter(Boolean).join(', ') || null;
}

export function cashDue({ payment_amount }: DriverStop): string | null {
  return Number(payment_amount) > 0 ? payment_amount : null;
}

/** Both addresses open the phone's own maps app with directions started. */
export function navigationUrl({ location, address }: DriverStop, userAgent: string): string {
  const destination = encodeURIComponent(location ? `${location.lat},${location.lng}` : address);
  return /iPhone|iPad/.test(userAgent)
    ? `https://maps.apple.com/?daddr=${destination}`
    : `https://www.google.com/maps/dir/?api=1&dir_action=navigate&destination=${destination}`;
}
