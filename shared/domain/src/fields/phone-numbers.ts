/** The different numbers in a field of type `phones`. */
export function splitPhoneNumbers(text: string | null): string[] {
  return [...new Set(text?.split(';').map((number) => number.trim()))].filter(Boolean);
}

export function callUrl(phoneNumber: string): string {
  return `tel:${phoneNumber.replace(/[^\d+]/g, '')}`;
}
