/** Those with a catalogue for the public pages. The first is the fallback. */
export const LANGUAGES = ['en', 'de', 'es', 'fr', 'nl'] as const;

/** The first of the wished tags, such as `de-CH`, whose language there is a catalogue for. */
export function chooseLanguage(wished: readonly (string | null)[]): string {
  const known = wished.map((tag) =>
    LANGUAGES.find((language) => language === tag?.toLowerCase().split(/[-_]/)[0]),
  );
  return known.find(Boolean) ?? LANGUAGES[0];
}
