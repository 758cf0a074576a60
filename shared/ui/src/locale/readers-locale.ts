/** The browser's own variant of a language, such as en-GB, which knows the order of day and month. */
export function readersLocale(language: string): string {
  return navigator.languages.find((tag) => new RegExp(`^${language}-[A-Z]{2}$`).test(tag)) ?? language;
}
