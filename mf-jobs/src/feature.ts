import type { Feature } from '@kerbside/platform';
import {
  Banknote,
  BookUser,
  CalendarDays,
  List,
  Package,
  ReceiptText,
  ScrollText,
  Search,
} from 'lucide-react';

const dayView = {
  menu: 'day',
  permission: 'jobs.view',
  load: async () => (await import('./day/day-page')).DayPage,
} as const;

const underJobs = { parent: 'jobs', permission: 'jobs.view' } as const;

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
    { ...underJobs, id: 'day', label: 'titles.dayView', to: '/jobs/day-all/{today}', icon: List, order: 10 },
    {
      ...underJobs,
      id: 'calendar',
      label: 'titles.calendar',
      to: '/jobs/calendar',
      icon: CalendarDays,
      order: 20,
    },
    { ...underJobs, id: 'search', label: 'titles.search', to: '/jobs/search-jobs', icon: Search, order: 30 },
    {
      id: 'cash',
      parent: 'jobs',
      label: 'cash.menu',
      to: '/jobs/cod-search',
      icon: Banknote,
      order: 60,
      permission: 'cod.view',
    },
    {
      id: 'statements',
      parent: 'jobs',
      label: 'cash.statement.menu',
      to: '/jobs/cod-statement',
      icon: ReceiptText,
      order: 65,
      permission: 'cod.statement',
    },
    {
      id: 'contacts',
      label: 'contacts.title',
      to: '/contacts',
      icon: BookUser,
      order: 40,
      permission: 'contacts.view',
    },
    { id: 'logs', label: 'titles.logs', icon: ScrollText, order: 80 },
  ],
  routes: [
    { ...dayView, path: '/jobs', title: 'titles.jobs' },
    { ...dayView, path: '/jobs/day-all/:date', title: 'titles.jobs' },
    { ...dayView, path: '/jobs/day-deliveries/:date', title: 'titles.deliveries' },
    { ...dayView, path: '/jobs/day-collections/:date', title: 'titles.collections' },
    {
      ...dayView,
      path: '/jobs/day-vehicles/:date',
      title: 'titles.dayVehicles',
      permission: 'vehicles.view',
    },
    { ...dayView, path: '/jobs/day-racehorse/:date', title: 'titles.dayContractors' },
    {
      path: '/jobs/calendar',
      title: 'titles.calendar',
      menu: 'calendar',
      permission: 'jobs.view',
      load: async () => (await import('./calendar/calendar-page')).CalendarPage,
    },
    {
      path: '/jobs/search-jobs',
      title: 'titles.search',
      menu: 'search',
      permission: 'jobs.view',
      load: async () => (await import('./search/search-page')).SearchPage,
    },
    {
      path: '/jobs/day-cods/:date',
      title: 'cash.cashUp',
      menu: 'day',
      permission: 'cod.view',
      load: async () => (await import('./cash/cash-up-page')).CashUpPage,
    },
    {
      path: '/jobs/cod-search',
      title: 'cash.search.title',
      menu: 'cash',
      permission: 'cod.view',
      load: async () => (await import('./cash/cash-search-page')).CashSearchPage,
    },
    {
      path: '/jobs/cod-statement',
      title: 'cash.statement.title',
      menu: 'statements',
      permission: 'cod.statement',
      load: async () => (await import('./cash/statement-page')).StatementPage,
    },
    {
      path: '/contacts',
      title: 'contacts.title',
      menu: 'contacts',
      permission: 'contacts.view',
      load: async () => (await import('./contacts/contacts-page')).ContactsPage,
    },
  ],
  translations: { 'mf-jobs': (language) => import(`../locales/${language}.json`) },
};
