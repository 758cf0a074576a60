import domain from '@kerbside/domain/locales/en.json';
import pricing from '@kerbside/domain/locales/pricing/en.json';
import { createInstance } from 'i18next';
import server from '../../locales/en.json';

type Paths<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${Paths<Tree[Key]>}`;
}[keyof Tree & string];
type WithoutPlural<Key> = Key extends `${infer Base}_${'one' | 'other'}` ? Base : Key;
type Params = Record<string, string | number>;

export type MessageKey = WithoutPlural<Paths<typeof server>>;

const i18n = createInstance({
  lng: 'en',
  defaultNS: 'server',
  resources: { en: { server, domain, pricing } },
  initAsync: false,
  // Messages travel as JSON text; whoever shows them escapes them.
  interpolation: { escapeValue: false },
});
void i18n.init();

/** A text from the server's catalogue. */
export function message(key: MessageKey, params: Params = {}): string {
  return domainText(key, params);
}

/** A text for a key that `@kerbside/domain` gave. */
export function domainText(key: string, params: Params = {}): string {
  return i18n.t(key, { replace: params, count: typeof params.count === 'number' ? params.count : undefined });
}
