import type { Feature } from '@kerbside/platform';

export const feature: Feature = {
  menu: [],
  routes: [],
  translations: { 'mf-vehicle-check': (language) => import(`../locales/${language}.json`) },
};
