/** The header has whole seconds and took time to arrive, so a smaller difference says nothing. */
const TOLERANCE_MS = 15_000;

let aheadMs = 0;

export function noteServerTime(dateHeader: string | null | undefined): void {
  const difference = Date.parse(dateHeader ?? '') - Date.now();
  if (!Number.isNaN(difference)) aheadMs = Math.abs(difference) > TOLERANCE_MS ? difference : 0;
}

/** The time by the server's clock, for the age of anything that it stamped: the browser's own may be wrong. */
export function serverNow(): Date {
  return new Date(Date.now() + aheadMs);
}
