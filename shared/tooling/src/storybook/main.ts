import { join } from 'node:path';
import type { StorybookConfig } from '@storybook/react-webpack5';
import { frontEndDirectories, readEnglish, readPackage, workspaceRoot } from '../workspace-packages.js';

const config: StorybookConfig = {
  framework: '@storybook/react-webpack5',
  addons: ['@storybook/addon-webpack5-compiler-swc'],
  stories: frontEndDirectories().map((directory) => ({
    directory: join(directory, 'src'),
    files: '**/*.stories.tsx',
    titlePrefix: readPackage(directory).name,
  })),
  previewAnnotations: (entries = []) => [
    ...entries,
    join(workspaceRoot, 'shared/platform/src/testing/story-preview.tsx'),
  ],
  env: (variables) => ({ ...variables, STORYBOOK_ENGLISH: JSON.stringify(readEnglish()) }),
  swc: () => ({ jsc: { target: 'es2022', transform: { react: { runtime: 'automatic' } } } }),
  webpackFinal: (webpackConfig) => {
    // The libraries declare themselves free of side effects, which would drop their style sheets.
    webpackConfig.module?.rules?.push({ test: /\.css$/, sideEffects: true });
    return { ...webpackConfig, performance: false };
  },
  typescript: { reactDocgen: false },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
};

export default config;
