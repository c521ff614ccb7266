import { defineConfig } from 'vitest/config';

// These build what is shipped beside the jar, and try it from outside.
export default defineConfig({
  test: {
    include: ['checks/*.test.ts'],
    fileParallelism: false,
    testTimeout: 300_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
