import type { Services } from '../../../platform/services';

export function trackingLink(
  { config, publicUrl }: Services,
  organisationId: string,
  trackingToken: string,
): string {
  return `${config.trackingUrl ?? `${publicUrl}/t`}/#/tracking/${organisationId}/${trackingToken}`;
}
