import { defineConfig } from 'vite';

export default defineConfig({
  base: './',
  build: {
    outDir: 'target/classes/dev/runboard/console',
    emptyOutDir: true,
    // A strict Content-Security-Policy refuses data: URLs.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { index: 'index.html', runboard: 'src/runboard.ts' },
      preserveEntrySignatures: 'exports-only',
      output: { entryFileNames: ({ name }) => (name === 'runboard' ? 'runboard.js' : 'assets/[name]-[hash].js') },
    },
  },
});
