import type { Services } from '../../../platform/services';

/** Where the customer's standalone pages are. */
export const publicPagesUrl = ({ config, publicUrl }: Services) =>
  `${config.trackingUrl ?? `${publicUrl}/t`}/`;

export function trackingLink(services: Services, organisationId: string, trackingToken: string): string {
  return `${publicPagesUrl(services)}#/tracking/${organisationId}/${trackingToken}`;
}
