import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: { include: ['{src,bench}/**/*.test.ts'], testTimeout: 120_000, isolate: false },
});
