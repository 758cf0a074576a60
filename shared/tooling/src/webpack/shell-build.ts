import { ModuleFederationPlugin } from '@module-federation/enhanced/webpack';
import webpack from 'webpack';
import { appBuild } from './app-build';
import type { Build } from './base-config';
import { federationOptions } from './federation-options';
import { checkRouterImports } from './shared-router';

// The plugin that lends the runtime to remotes is added as CommonJS, which would bring a second copy of it (20 kB).
const oneRuntime = new webpack.NormalModuleReplacementPlugin(
  /runtime-core-plugin.dist.index\.cjs$/,
  (module) => {
    module.request = module.request.replace(/\.cjs$/, '.js');
  },
);

/** The host. It declares no remotes: it learns of them from `/remotes.json` at run time. */
export function shellBuild(): Build {
  const app = appBuild({
    name: 'shell',
    entry: './src/main.ts',
    html: './src/index.html',
    publicDirectory: './public',
  });
  return {
    ...app,
    configure(context) {
      const config = app.configure(context);
      const federation = new ModuleFederationPlugin({
        name: 'shell',
        ...federationOptions('host'),
      });
      return { ...config, plugins: [...(config.plugins ?? []), federation, oneRuntime, checkRouterImports] };
    },
  };
}
