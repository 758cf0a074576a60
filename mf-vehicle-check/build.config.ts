import { remoteBuild } from '@kerbside/tooling/webpack';
import { feature } from './src/feature';

export const builds = [remoteBuild(feature)];
