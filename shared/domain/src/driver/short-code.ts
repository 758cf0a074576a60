/** Handover PINs and check-in codes. */
export const SHORT_CODE_DIGITS = 6;

const MODULUS = 997;

/**
 * All that a phone is told of a code, so that it can check one without signal. The modulus is a prime above 90, so
 * any one wrong digit and any two swapped neighbours show. About 1,000 codes share each value, so it does not tell
 * which is right, however hard it is worked on; the server checks the code itself.
 */
export function checkValue(code: string): number {
  return Number(code) % MODULUS;
}

export function passesCheck(code: string, check: number | null): boolean {
  return code.length === SHORT_CODE_DIGITS && /^\d+$/.test(code) && checkValue(code) === check;
}

/** Where the check-in QR code leads, under the installation's address. */
export function checkInPath(code: string): string {
  return `/driver/#/check-in/${code}`;
}
