import type { Feature } from '@kerbside/platform';
import { Map as MapIcon, Truck } from 'lucide-react';

const loadVehiclesPage = async () => (await import('./vehicles/vehicles-page')).VehiclesPage;
const loadMapPage = async () => (await import('./live-map/map-page')).MapPage;

export const feature: Feature = {
  menu: [
    { id: 'map', label: 'menu.map', to: '/map', icon: MapIcon, order: 20, permission: 'jobs.view' },
    {
      id: 'vehicles',
      label: 'menu.vehicles',
      to: '/vehicles',
      icon: Truck,
      order: 30,
      permission: 'vehicles.view',
    },
  ],
  routes: [
    { path: '/map', title: 'menu.map', menu: 'map', permission: 'jobs.view', load: loadMapPage },
    {
      path: '/vehicles',
      title: 'menu.vehicles',
      menu: 'vehicles',
      permission: 'vehicles.view',
      load: loadVehiclesPage,
    },
    {
      path: '/add-vehicle',
      title: 'vehicles.add',
      menu: 'vehicles',
      permission: 'vehicles.create',
      load: loadVehiclesPage,
    },
  ],
  translations: {
    'mf-map': (language) => import(`../locales/${language}.json`),
    map: () => import('@kerbside/map/locales/en.json'),
  },
};
