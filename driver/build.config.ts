import { appBuild } from '@kerbside/tooling/webpack';

export const builds = [
  appBuild({
    name: 'driver',
    entry: './src/main.tsx',
    html: './src/index.html',
    publicDirectory: './public',
    serviceWorker: './src/install/service-worker.ts',
  }),
];
