import type { Feature } from '@kerbside/platform';

export const feature: Feature = {
  slots: [
    // slots
  ],
  menu: [
    // menu
  ],
  routes: [
    // routes
  ],
  translations: {
    'mf-routing': (language) => import(`../locales/${language}.json`),
    map: () => import('@kerbside/map/locales/en.json'),
  },
};
