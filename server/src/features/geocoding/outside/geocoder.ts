import type { GeocoderProblem, Precision } from '@kerbside/domain/addresses/placing';
import type { LatLng } from '@kerbside/domain/positions/distance';
import type { z } from 'zod';
import { type Outbound, OutboundError } from '../../../platform/outbound/outbound';
import type { AddressQuery } from '../match/read-query';

export interface OutsidePlace extends LatLng {
  precision: Precision;
  street: string | null;
  number: string | null;
  postcode: string | null;
  /** The town first, then any smaller places that it lies in. */
  towns: string[];
  country: string | null;
  /** True when the service itself says that street and number both match. */
  isVouchedFor: boolean;
}

/** An outside service that finds addresses. */
export interface Geocoder {
  /** How long to leave between requests. */
  pauseMs: number;
  /** Likeliest first. Throws a `GeocoderError` when it has no answer, as opposed to an empty one. */
  search(query: AddressQuery, options?: { isUnfinished: boolean }): Promise<OutsidePlace[]>;
}

export class GeocoderError extends Error {
  constructor(
    readonly problem: GeocoderProblem,
    readonly retryAfterSeconds = 0,
  ) {
    super(`The geocoder is ${problem}.`);
  }
}

/** Makes one request. Null means that the service cannot take this query, and would not next time either. */
export async function askService<Reply>(
  outbound: Outbound,
  url: URL,
  schema: z.ZodType<Reply>,
): Promise<Reply | null> {
  const reply = await outbound.request(url).catch((error) => {
    throw error instanceof OutboundError ? new GeocoderError('down') : error;
  });
  if (reply.status === 400 || reply.status === 422) return null;
  if (reply.status === 401 || reply.status === 403) throw new GeocoderError('refusing');
  if (reply.status === 429) throw new GeocoderError('throttling', Number(reply.headers['retry-after']) || 0);
  const { data } = schema.safeParse(reply.json());
  if (reply.status !== 200 || data === undefined) throw new GeocoderError('down');
  return data;
}
