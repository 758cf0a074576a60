export { appBuild } from './app-build';
export { remoteBuild } from './remote-build';
export { shellBuild } from './shell-build';
