import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { openStaticSite, run } from './static-site';

const project = mkdtempSync(join(tmpdir(), 'runboard-package-'));

const FILES = {
  'package.json': JSON.stringify({ private: true, type: 'module' }),
  'tsconfig.json': JSON.stringify({
    compilerOptions: {
      strict: true,
      noEmit: true,
      target: 'ES2022',
      module: 'ESNext',
      moduleResolution: 'bundler',
      types: [],
    },
  }),
  'index.html': `<rb-replay src="run.json" controls-only></rb-replay>
    <rb-timeline src="run.json"></rb-timeline><rb-graph src="run.json"></rb-graph><rb-details src="run.json"></rb-details>
    <script type="module" src="main.ts"></script>`,
  'main.ts': `import { openRecording, type RunSummary } from 'runboard-webcomponents';
    const run: RunSummary | undefined = (await openRecording('run.json')).store.summary;
    document.querySelector('rb-timeline')?.addEventListener('rb-select-step', ({ detail }) => {
      document.title = run?.status + ' ' + detail.passing;
    });
    // @ts-expect-error The types are real.
    document.createElement('rb-timeline').step = 'first';`,
};

beforeAll(() => {
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(project, name), text);
  cpSync('storybook/fixtures/transfers.recording.json', join(project, 'public/run.json'));
  run(`npm pack --pack-destination "${project}"`);
  run('npm install --prefer-offline --no-audit --no-fund ./*.tgz', project);
});

afterAll(() => rmSync(project, { recursive: true }));

test('the package works in an empty Vite project with strict TypeScript', async () => {
  run(`"${resolve('node_modules/.bin/tsc')}" && "${resolve('node_modules/.bin/vite')}" build`, project);
  const { page, errors, close } = await openStaticSite(join(project, 'dist'));
  onTestFinished(close);
  await page.goto('index.html');

  await page.getByRole('row', { name: 'Alice sends 30' }).click();

  await page.locator('rb-details').getByRole('heading', { name: 'Alice sends 30' }).waitFor();
  await page.locator('rb-graph').getByRole('button', { name: 'Alice sends 30', pressed: true }).waitFor();
  expect(await page.title()).toBe('failed false');
  expect(errors).toEqual([]);
});

test('its manifest describes the elements', () => {
  const { modules } = JSON.parse(
    readFileSync(join(project, 'node_modules/runboard-webcomponents/custom-elements.json'), 'utf8'),
  ) as {
    modules: { path: string; declarations: { tagName?: string; attributes?: { name: string }[] }[] }[];
  };
  const withSrc = modules
    .flatMap(({ declarations }) => declarations)
    .filter(({ attributes }) => attributes?.some(({ name }) => name === 'src'));

  expect(withSrc.map(({ tagName }) => tagName)).toEqual(
    expect.arrayContaining(['rb-timeline', 'rb-graph', 'rb-details', 'rb-run-view', 'rb-replay']),
  );
  for (const { path } of modules)
    expect(existsSync(join(project, 'node_modules/runboard-webcomponents', path)), path).toBe(true);
});
