// Makes what `npm pack` packs: a module and its types for each source file, and the custom-elements manifest.
import { execSync } from 'node:child_process';
import { copyFileSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';

const run = (command) => execSync(command, { stdio: 'inherit' });

if (!existsSync('src/generated/records.ts')) {
  console.error(
    'The types are not generated yet. In the root, run: mvn -pl runboard-webcomponents -am -DskipTests package',
  );
  process.exit(1);
}

rmSync('dist', { recursive: true, force: true });
run('tsc -p tsconfig.package.json');
// Not every bundler, and no browser, finds a module whose import leaves the extension out.
for (const file of readdirSync('dist', { recursive: true }).filter((name) => /\.[jt]s$/.test(name))) {
  const text = readFileSync(`dist/${file}`, 'utf8');
  writeFileSync(`dist/${file}`, text.replace(/((?:from |import |import\()(['"])\.\.?\/[^'"]+)\2/g, '$1.js$2'));
}
copyFileSync('../LICENSE', 'dist/LICENSE');

run('node scripts/install-if-stale.js storybook');
run('node storybook/node_modules/@custom-elements-manifest/analyzer/cem.js analyze --quiet');
