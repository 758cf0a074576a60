import { distPath } from '../../platform/dist-path';
import type { Feature } from '../../platform/feature';
import { serveCatalogue } from './serve-catalogue';

export const remotes: Feature = {
  plugin: async (app) => serveCatalogue(app, distPath('remotes')),
};
