import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{src,threads,bench}/**/*.test.ts'], testTimeout: 120_000, isolate: false },
});
