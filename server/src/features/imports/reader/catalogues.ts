import en from '@kerbside/domain/locales/en.json';

/** Every file of shared/domain/locales, English first. A test keeps the two equal. */
export const CATALOGUES: Record<string, object> = { en };

/** What each language has for a key such as `domain:fields.date`. */
export function translationsOf(key: string): string[] {
  const path = key.replace('domain:', '').split('.');
  return Object.values(CATALOGUES).flatMap((catalogue) => {
    const text = path.reduce<unknown>((node, name) => Reflect.get(Object(node), name), catalogue);
    return typeof text === 'string' ? text : [];
  });
}
