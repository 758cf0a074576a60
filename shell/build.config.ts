import { shellBuild } from '@kerbside/tooling/webpack';

export const builds = [shellBuild()];
