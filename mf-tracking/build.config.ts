import { appBuild, remoteBuild } from '@kerbside/tooling/webpack';
import { feature } from './src/feature';

export const builds = [
  remoteBuild(feature),
  appBuild({
    name: 'tracking',
    entry: './src/standalone/main.tsx',
    html: './src/standalone/index.html',
    publicDirectory: './public',
    scripts: { 'widget.js': './src/widget/main.ts' },
  }),
];
