import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js';

/**
 * Writes each of a field's numbers in international form; a local one gets the country's code. A number
 * that no numbering plan allows stays as it was typed, since a driver may still make sense of it.
 */
export function toInternational(numbers: string, country: string | null): string {
  const defaultCountry = country && isSupportedCountry(country) ? country : undefined;
  return numbers
    .split(';')
    .map((typed) => {
      const parsed = parsePhoneNumberFromString(typed, defaultCountry);
      return parsed?.isPossible() ? parsed.number : typed;
    })
    .join(';');
}
