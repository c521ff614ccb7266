import { defineConfig } from 'vite';
import { minifyTemplates } from './scripts/minify-templates.js';

export default defineConfig({
  base: './',
  plugins: [minifyTemplates()],
  build: {
    outDir: 'target/classes/dev/runboard/console',
    emptyOutDir: true,
    // A strict Content-Security-Policy refuses data: URLs.
    assetsInlineLimit: 0,
    license: { fileName: 'THIRD-PARTY-LICENSES.md' },
    modulePreload: { polyfill: false },
    rolldownOptions: {
      input: { index: 'index.html', runboard: 'src/runboard.ts' },
      preserveEntrySignatures: 'exports-only',
      output: { entryFileNames: ({ name }) => (name === 'runboard' ? 'runboard.js' : 'assets/[name]-[hash].js') },
    },
  },
});
