import type { ContactRow } from './tables';

const SEARCHED_FIELDS = [
  'name',
  'last_name',
  'company_name',
  'phone_number',
  'notify_email',
  'address',
  'address_1',
  'address_2',
  'address_3',
  'postal_code',
  'city',
  'zone',
  'account_number',
  'customer',
] as const;

/** Without case or Latin accents, so that "muller" finds Müller. */
export const fold = (text: string) =>
  text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase();

export function searchTextOf(contact: Partial<ContactRow>): string {
  return fold(SEARCHED_FIELDS.flatMap((name) => contact[name] ?? []).join('\n'));
}

/** A LIKE pattern for each word, the longest and so most selective first. */
export function searchPatterns(query: string): string[] {
  return (
    fold(query)
      .split(/[\s,]+/)
      .filter(Boolean)
      // Phones are stored in international form, without a local number's first zero.
      .map((word) => word.replace(/^0(?=\d{2,}$)/, ''))
      .sort((one, other) => other.length - one.length)
      .map((word) => `%${word.replace(/[\\%_]/g, '\\$&')}%`)
  );
}
