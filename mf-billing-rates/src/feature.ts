import type { Feature } from '@kerbside/platform';

export const feature: Feature = {
  menu: [],
  routes: [],
  translations: {
    'mf-billing-rates': (language) => import(`../locales/${language}.json`),
    pricing: () => import('@kerbside/domain/locales/pricing/en.json'),
  },
};
