import { isSupportedCountry, parsePhoneNumberFromString } from 'libphonenumber-js';
import { parsePhoneNumberFromString as parseWith } from 'libphonenumber-js/core';
import metadata from 'libphonenumber-js/min/metadata';

/** Most of a parse goes on which of a code's countries a number is in, such as Britain or Jersey, which seldom matters. */
const MAIN_COUNTRIES = {
  ...metadata,
  country_calling_codes: Object.fromEntries(
    Object.entries(metadata.country_calling_codes).map(([code, countries]) => [code, countries.slice(0, 1)]),
  ),
};

/**
 * Writes each of a field's numbers in international form; a local one gets the country's code. A number
 * that no numbering plan allows stays as it was typed, since a driver may still make sense of it.
 */
export function toInternational(numbers: string, country: string | null): string {
  const defaultCountry = country && isSupportedCountry(country) ? country : undefined;
  return numbers
    .split(';')
    .map((typed) => {
      const likely = parseWith(typed, { defaultCountry }, MAIN_COUNTRIES);
      if (likely?.isPossible()) return likely.number;
      const parsed = parsePhoneNumberFromString(typed, defaultCountry);
      return parsed?.isPossible() ? parsed.number : typed;
    })
    .join(';');
}
