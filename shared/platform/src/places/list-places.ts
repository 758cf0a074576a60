import type { SelectOption } from '@kerbside/ui';

const LETTERS = Array.from('ABCDEFGHIJKLMNOPQRSTUVWXYZ');
/** Codes that have a name but no telephone numbering of their own: unions, test codes and remote islands. */
const NOT_COUNTRIES = 'AQ BV CP CQ DG EA EU EZ GS HM IC PN QO TF UM UN XA XB ZZ'.split(' ');

const localeOf = (region: string): Intl.Locale & { getTimeZones?(): string[] | undefined } =>
  new Intl.Locale('und', { region });

/** The countries and time zones that the browser knows, and those that the device seems to be in. */
export function listPlaces(language: string) {
  const names = new Intl.DisplayNames(language, { type: 'region', fallback: 'none' });
  const countries: SelectOption[] = LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
    // A withdrawn code, such as DD, reads back as its successor.
    .filter((code) => !NOT_COUNTRIES.includes(code) && localeOf(code).region === code)
    .map((code) => ({ value: code, label: names.of(code) ?? '' }))
    .filter(({ label }) => label)
    .sort((first, second) => first.label.localeCompare(second.label, language));

  const timeZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;
  const timeZones = [...new Set([timeZone, 'UTC', ...Intl.supportedValuesOf('timeZone')])]
    .sort()
    .map((zone) => ({ value: zone, label: zone.replaceAll('_', ' ') }));

  const country =
    countries.find(({ value }) => localeOf(value).getTimeZones?.()?.includes(timeZone))?.value ?? '';
  return { countries, timeZones, country, timeZone };
}
