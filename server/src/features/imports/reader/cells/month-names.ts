const LANGUAGES = ['en', 'de', 'fr', 'es', 'it', 'nl', 'pt'];

let months: Map<string, number> | undefined;

/** The month, from 1, that a word names in a common European language. */
export function monthOf(word: string): number | undefined {
  months ??= listMonths();
  return months.get(word);
}

function listMonths(): Map<string, number> {
  const names = new Map([
    ['sept', 9],
    ['mrz', 3],
  ]);
  for (const language of LANGUAGES) {
    for (const month of ['long', 'short'] as const) {
      const formatter = new Intl.DateTimeFormat(language, { month, timeZone: 'UTC' });
      for (let index = 0; index < 12; index += 1) {
        const name = formatter.format(Date.UTC(2000, index));
        names.set(name.toLowerCase().replace('.', ''), index + 1);
      }
    }
  }
  return names;
}
