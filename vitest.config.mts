import { defineConfig } from 'vitest/config';

const SLOW = ['test/e2e/**/*.test.ts', 'test/promises/*.test.ts'];
const shared = { setupFiles: ['test/support/setup.ts'], testTimeout: 120_000, hookTimeout: 120_000 };

export default defineConfig({
  test: {
    reporters: ['default', './test/support/skip-reporter.ts'],
    maxWorkers: '100%',
    projects: [
      { test: { ...shared, name: 'quick', isolate: false, include: ['test/**/*.test.ts'], exclude: SLOW } },
      { test: { ...shared, name: 'e2e', include: SLOW } },
    ],
  },
});
