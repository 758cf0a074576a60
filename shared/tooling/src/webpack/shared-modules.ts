import { join } from 'node:path';
import { readPackage, workspaceRoot } from '../workspace-packages.js';

/** Modules that hold state or React contexts, so a page must have exactly one of each. */
const SINGLETONS = [
  'react',
  'react/jsx-runtime',
  'react-dom',
  'react-router-dom',
  'react-redux',
  '@emotion/react',
  'formik',
  'i18next',
  'react-i18next',
  '@kerbside/api',
  '@kerbside/ui',
  '@kerbside/platform',
];

/** The shell supplies every singleton; a remote carries no copy and states the range that it needs. */
export function sharedModules(role: 'host' | 'remote') {
  return Object.fromEntries(
    SINGLETONS.map((request) => {
      // `catalog:` and `workspace:*` would compile to an empty range, so the installed version is read.
      const packageName = request.replace('/jsx-runtime', '');
      const { version } = readPackage(join(workspaceRoot, 'shell/node_modules', packageName));
      const range = { singleton: true, strictVersion: true, requiredVersion: `^${version}` };
      return [request, role === 'host' ? { ...range, version } : { ...range, import: false as const }];
    }),
  );
}
