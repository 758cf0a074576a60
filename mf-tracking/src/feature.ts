import type { Feature } from '@kerbside/platform';

export const feature: Feature = {
  menu: [],
  routes: [
    {
      path: '/download-pod/:key',
      title: 'download.title',
      isPublic: true,
      load: async () => (await import('./download-pod/download-pod-route')).DownloadPodRoute,
    },
    {
      path: '/tracking/:t/:k',
      title: 'title',
      isPublic: true,
      load: async () => (await import('./tracking/tracking-route')).TrackingRoute,
    },
  ],
  translations: { 'mf-tracking': (language) => import(`../locales/${language}.json`) },
};
