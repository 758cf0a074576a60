import type { Feature } from '@kerbside/platform';
import { PackageCheck, PackageOpen, Plug, Settings, SlidersHorizontal } from 'lucide-react';

export const feature: Feature = {
  menu: [
    {
      id: 'job-settings',
      parent: 'settings',
      label: 'jobSettings.menu.job',
      to: '/settings/job',
      icon: SlidersHorizontal,
      order: 40,
      permission: 'settings.manage',
    },
    {
      id: 'delivery-settings',
      parent: 'settings',
      label: 'jobSettings.menu.Delivery',
      to: '/settings/delivery',
      icon: PackageCheck,
      order: 50,
      permission: 'settings.manage',
    },
    {
      id: 'collection-settings',
      parent: 'settings',
      label: 'jobSettings.menu.Collection',
      to: '/settings/collection',
      icon: PackageOpen,
      order: 60,
      permission: 'settings.manage',
    },
    { id: 'integrations', label: 'menu.integrations', icon: Plug, order: 90 },
    { id: 'settings', label: 'menu.settings', icon: Settings, order: 100 },
  ],
  routes: [
    {
      path: '/settings/job',
      title: 'jobSettings.titles.job',
      menu: 'job-settings',
      permission: 'settings.manage',
      load: async () => (await import('./job-settings/job-settings-page')).JobSettingsPage,
    },
    {
      path: '/settings/delivery',
      title: 'jobSettings.titles.Delivery',
      menu: 'delivery-settings',
      permission: 'settings.manage',
      load: async () => (await import('./job-settings/job-settings-page')).DeliverySettingsPage,
    },
    {
      path: '/settings/collection',
      title: 'jobSettings.titles.Collection',
      menu: 'collection-settings',
      permission: 'settings.manage',
      load: async () => (await import('./job-settings/job-settings-page')).CollectionSettingsPage,
    },
  ],
  translations: { 'mf-settings': (language) => import(`../locales/${language}.json`) },
};
