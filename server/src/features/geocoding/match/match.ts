import type { Precision } from '@kerbside/domain/addresses/placing';
import type { LatLng } from '@kerbside/domain/positions/distance';

/** What a geocoder makes of one address. */
export type Match =
  ({ status: 'placed'; precision: Precision } & LatLng) | { status: 'not_found' | 'ambiguous' };
