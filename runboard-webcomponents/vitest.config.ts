import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { launchOptions } from './checks/chromium.ts';

export default defineConfig({
  // Named here because finding one in mid-run reloads the page under the tests.
  optimizeDeps: {
    include: [
      ...[
        'lit',
        'lit/decorators.js',
        ...['guard', 'keyed', 'live', 'repeat'].map((name) => `lit/directives/${name}.js`),
      ],
      ...['@dagrejs/dagre', 'axe-core', 'client-zip', 'd3-selection', 'd3-zoom', 'diff', 'lowlight'],
      ...['java', 'javascript', 'kotlin'].map((name) => `highlight.js/lib/languages/${name}`),
    ],
  },
  test: {
    include: ['src/**/*.test.ts'],
    setupFiles: ['src/testing/setup.ts'],
    // The files share one origin's storage, and the keyboard's focus.
    fileParallelism: false,
    testTimeout: 60_000,
    expect: { poll: { timeout: 15_000, interval: 20 } },
    restoreMocks: true,
    unstubGlobals: true,
    onConsoleLog: (text) => !text.includes('Lit is in dev mode'),
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      viewport: { width: 1280, height: 720 },
      instances: [{ browser: 'chromium' }],
      provider: playwright({ launchOptions }),
    },
  },
});
