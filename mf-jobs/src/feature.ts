import type { Feature } from '@kerbside/platform';
import { Package, ScrollText } from 'lucide-react';

const dayView = {
  menu: 'jobs',
  permission: 'jobs.view',
  load: async () => (await import('./day/day-page')).DayPage,
} as const;

export const feature: Feature = {
  menu: [
    {
      id: 'jobs',
      label: 'titles.jobs',
      to: '/jobs/day-all/{today}',
      icon: Package,
      order: 10,
      permission: 'jobs.view',
    },
    { id: 'logs', label: 'titles.logs', icon: ScrollText, order: 80 },
  ],
  routes: [
    { ...dayView, path: '/jobs', title: 'titles.jobs' },
    { ...dayView, path: '/jobs/day-all/:date', title: 'titles.jobs' },
    { ...dayView, path: '/jobs/day-deliveries/:date', title: 'titles.deliveries' },
    { ...dayView, path: '/jobs/day-collections/:date', title: 'titles.collections' },
  ],
  translations: { 'mf-jobs': (language) => import(`../locales/${language}.json`) },
};
