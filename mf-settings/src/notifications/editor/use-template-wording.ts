import type { Template } from '@kerbside/domain/notifications/template';
import { useTranslation } from 'react-i18next';

/** The props that the editor's sections and fields take from the catalogue. */
export function useTemplateWording() {
  const { t, i18n } = useTranslation('mf-settings');
  return {
    t,
    section: (name: string) => ({
      isWide: true,
      title: t(`notifications.sections.${name}.title`),
      description: t(`notifications.sections.${name}.description`),
    }),
    field(name: keyof Template) {
      const hintKey = `mf-settings:notifications.hints.${name}`;
      return {
        name,
        label: t(`notifications.fields.${name}`),
        hint: i18n.exists(hintKey) ? t(hintKey) : undefined,
      };
    },
    /** The empty choice comes first, and is worded under `none`. */
    choices: (name: keyof Template, values: readonly string[]) =>
      ['', ...values].map((value) => ({
        value,
        label: t(`notifications.choices.${name}.${value || 'none'}`),
      })),
  };
}
