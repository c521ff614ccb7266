// Builds report.html: the start of every one-file report, to which Java adds a run's blocks and the closing tags.
import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { build } from 'vite';
import { minifyTemplates } from './minify-templates.js';

const built = await build({
  configFile: false,
  logLevel: 'warn',
  plugins: [minifyTemplates()],
  build: {
    write: false,
    modulePreload: false,
    lib: { entry: 'src/report.ts', formats: ['iife'], name: 'runboard' },
    rolldownOptions: { output: { minify: true } },
  },
});
const script = built[0].output[0].code;
if (/<\/?script/i.test(script)) throw new Error("The report's script holds a script tag, so it cannot be inlined.");

const style = readFileSync('src/page.css', 'utf8');
const icon = `data:image/svg+xml;base64,${readFileSync('src/favicon.svg', 'base64')}`;
const hash = (text) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`;
const policy = [
  "default-src 'none'",
  `script-src ${hash(script)}`,
  `style-src ${hash(style)}`,
  'img-src blob: data:',
  "base-uri 'none'",
  "form-action 'none'",
];

writeFileSync(
  'target/classes/dev/runboard/console/report.html',
  `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy.join('; ')}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>Runboard report</title>
<link rel="icon" href="${icon}">
<style>${style}</style>
</head>
<body>
<noscript>This report needs JavaScript. If a server forbids that, save the file and open it from your disk.</noscript>
<script>${script}</script>
`,
);
