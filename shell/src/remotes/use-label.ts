import type { Label } from '@kerbside/domain/remotes/feature-manifest';
import { useTranslation } from 'react-i18next';

/** Picks the reader's language from a label in a remote's manifest. */
export function useLabel(): (label: Label) => string {
  const { languages } = useTranslation().i18n;
  return (label) => languages.map((language) => label[language]).find(Boolean) ?? label.en ?? '';
}
