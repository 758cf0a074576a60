import { getCountries } from 'libphonenumber-js';
import { townKey } from './place-keys';
import { toTexts } from './words';

const LANGUAGES = ['en', 'de', 'nl', 'fr', 'es', 'ca', 'it', 'pt'];
const EVERYDAY_NAMES = {
  GB: ['UK', 'Great Britain', 'England', 'Scotland', 'Wales', 'Northern Ireland'],
  US: ['USA', 'United States of America'],
  NL: ['Holland'],
  CZ: ['Czech Republic'],
};
const NUMBER_FIRST = new Set('GB IE FR LU MC US CA AU NZ ZA SG MY PH IN HK'.split(' '));

let codes: Map<string, string> | undefined;

function listCodes(): Map<string, string> {
  const translations = LANGUAGES.map((language) => new Intl.DisplayNames(language, { type: 'region' }));
  const named = getCountries().map(
    (code) => [code, translations.map((names) => names.of(code) ?? code)] as const,
  );
  return new Map(
    [...named, ...Object.entries(EVERYDAY_NAMES)].flatMap(([code, names]) =>
      names.map((name) => [townKey(toTexts(name)), code] as const),
    ),
  );
}

/** The ISO code of the country whose name has this `townKey`. */
export function countryOfKey(key: string): string | undefined {
  codes ??= listCodes();
  return codes.get(key);
}

/** The ISO code for what a job's country field holds: a name or a code. */
export function readCountry(text: string): string | null {
  const code = text.trim().toUpperCase();
  return getCountries().find((known) => known === code) ?? countryOfKey(townKey(toTexts(text))) ?? null;
}

interface AddressParts {
  street: string | null;
  number: string | null;
  postcode: string | null;
  town: string | null;
  country: string | null;
}

/** Writes an address in its country's order. */
export function formatAddress({ street, number, postcode, town, country }: AddressParts) {
  const join = (parts: (string | null)[], separator = ' ') => parts.filter(Boolean).join(separator);
  const isNumberFirst = NUMBER_FIRST.has(country ?? '');
  const isTownFirst = isNumberFirst && !['FR', 'LU', 'MC'].includes(country ?? '');
  const streetAddress = street && join(isNumberFirst ? [number, street] : [street, number]);
  return {
    label: join([streetAddress, join(isTownFirst ? [town, postcode] : [postcode, town])], ', '),
    street_address: streetAddress,
    postal_code: postcode,
    city: town,
  };
}
