import type { Feature } from '@kerbside/platform';
import { Plug, Settings } from 'lucide-react';

export const feature: Feature = {
  menu: [
    { id: 'integrations', label: 'menu.integrations', icon: Plug, order: 90 },
    { id: 'settings', label: 'menu.settings', icon: Settings, order: 100 },
  ],
  routes: [],
  translations: { 'mf-settings': (language) => import(`../locales/${language}.json`) },
};
