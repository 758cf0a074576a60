import type { Feature } from '../../platform/feature';
import { exportRoutes } from './export-routes';
import { podLinkRoutes } from './pod-link-routes';
import { printRoutes } from './print-routes';
import { printInBackground } from './print-run';
import { documentSettingsRoutes } from './settings-routes';

export const documents: Feature = {
  routes: [...exportRoutes, ...printRoutes, ...podLinkRoutes, ...documentSettingsRoutes],
  tasks: [printInBackground],
};
