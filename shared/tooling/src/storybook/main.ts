import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import type { StorybookConfig } from '@storybook/react-webpack5';
import { frontEndDirectories, readEnglish, readPackage, workspaceRoot } from '../workspace-packages.js';

function hasStories(directory: string): boolean {
  const source = join(directory, 'src');
  return (
    existsSync(source) &&
    readdirSync(source, { recursive: true, encoding: 'utf8' }).some((file) => file.endsWith('.stories.tsx'))
  );
}

const config: StorybookConfig = {
  framework: '@storybook/react-webpack5',
  addons: ['@storybook/addon-webpack5-compiler-swc'],
  stories: frontEndDirectories()
    .filter(hasStories)
    .map((directory) => ({
      directory: join(directory, 'src'),
      files: '**/*.stories.tsx',
      titlePrefix: readPackage(directory).name,
    })),
  previewAnnotations: (entries = []) => [
    ...entries,
    join(workspaceRoot, 'shared/platform/src/testing/story-preview.tsx'),
  ],
  env: (variables) => ({ ...variables, STORYBOOK_ENGLISH: JSON.stringify(readEnglish()) }),
  swc: () => ({ jsc: { transform: { react: { runtime: 'automatic' } } } }),
  webpackFinal: (webpackConfig) => ({ ...webpackConfig, performance: false }),
  typescript: { reactDocgen: false },
  core: { disableTelemetry: true, disableWhatsNewNotifications: true },
};

export default config;
