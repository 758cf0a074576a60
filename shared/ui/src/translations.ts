export const uiTranslations = (language: string) => import(`../locales/${language}.json`);
