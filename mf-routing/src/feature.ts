import type { Feature } from '@kerbside/platform';
import { Warehouse } from 'lucide-react';

export const feature: Feature = {
  slots: [
    // slots
  ],
  menu: [
    // menu
    {
      id: 'depots',
      parent: 'vehicles',
      label: 'depots.title',
      to: '/depots',
      icon: Warehouse,
      order: 30,
      permission: 'vehicles.view',
    },
  ],
  routes: [
    // routes
    {
      path: '/depots',
      title: 'depots.title',
      menu: 'depots',
      permission: 'vehicles.view',
      load: async () => (await import('./depots/depots-page')).DepotsPage,
    },
  ],
  translations: {
    'mf-routing': (language) => import(`../locales/${language}.json`),
    map: () => import('@kerbside/map/locales/en.json'),
  },
};
