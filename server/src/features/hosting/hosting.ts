import { distPath } from '../../platform/dist-path';
import type { Feature } from '../../platform/feature';
import { shellSourcesOf } from './page-headers';
import { serveSites } from './serve-sites';

export const hosting: Feature = {
  plugin: (app, { config }) => serveSites(app, distPath(), config.basemapUrl, shellSourcesOf(config)),
};
