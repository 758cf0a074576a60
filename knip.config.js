const tests = ['src/**/*.test.{ts,tsx}', 'src/**/*.stories.tsx', 'bench/*.bench.ts'];

// The presets in shared/tooling name these files, where knip cannot see it.
const app = { entry: [...tests, 'build.config.ts', 'src/**/{main,service-worker}.{ts,tsx}'] };

export default {
  ignoreIssues: { '**/generated/**': ['exports', 'types'] },
  ignoreExportsUsedInFile: { interface: true, type: true },
  workspaces: {
    '.': {
      entry: ['jest.config.js', '.dependency-cruiser.js'],
      // The server bundle's libraries. A test keeps the list equal to the server's own.
      ignoreDependencies: [/./],
    },
    '{shell,driver,mf-*}': app,
    'shared/*': { entry: [...tests, 'src/testing/story-preview.tsx'] },
    'shared/tooling': {
      entry: [
        ...tests,
        'src/scripts/main.ts',
        'src/endpoints/generate-endpoints.ts',
        'src/storybook/main.ts',
        'src/jest/*',
        'src/webpack/*.runtime.ts',
      ],
    },
    server: {
      entry: [
        ...tests,
        'src/{main,write-openapi}.ts',
        'src/**/*.worker.ts',
        'src/**/test-disk-thread.js',
        // These add their tables to the database's type, so nothing need import them.
        'src/features/*/tables.ts',
      ],
    },
    solver: { entry: tests },
    e2e: { entry: tests },
  },
};
