const MAX_LENGTH = 400;

/** What a service did in place of what it was asked, in words for the user. */
export class ConnectorError extends Error {
  constructor(
    /**
     * `expired` needs the user to connect again. `throttled` and `unavailable` hold up the whole connection for a
     * while. `refused` is about one order or invoice.
     */
    readonly kind: 'expired' | 'throttled' | 'unavailable' | 'refused',
    text: string,
    readonly waitSeconds = 0,
  ) {
    super(storable(text, MAX_LENGTH));
  }
}

/** A service's text, cut to length and less what PostgreSQL cannot store. */
export function storable(text: string, maxLength: number): string {
  return text.slice(0, maxLength).replace(/\p{Cc}|\p{Surrogate}/gu, ' ');
}
