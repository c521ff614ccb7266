import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { samples } from './manual';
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
      checkJs: true,
      moduleDetection: 'force',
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
  // What a sample of a few lines in a browser scenario takes for granted.
  'surroundings.d.ts': `declare const t: import('runboard-webcomponents/scenario').StepContext;
    declare const response: Response;`,
};

beforeAll(() => {
  for (const [name, text] of Object.entries(FILES)) writeFileSync(join(project, name), text);
  for (const { name, code } of [...samples('js'), ...samples('ts')]) writeFileSync(join(project, name), code);
  cpSync('storybook/fixtures/transfers.recording.json', join(project, 'public/run.json'));
  run(`npm pack --pack-destination "${project}"`);
  run('npm install --prefer-offline --no-audit --no-fund ./*.tgz', project);
});

afterAll(() => rmSync(project, { recursive: true }));

test("the package works in an empty Vite project with strict TypeScript, which also checks the manual's samples", async () => {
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

function manifest() {
  return JSON.parse(
    readFileSync(join(project, 'node_modules/runboard-webcomponents/custom-elements.json'), 'utf8'),
  ) as {
    modules: { path: string; declarations: { tagName?: string; attributes?: { name: string }[] }[] }[];
  };
}

test('its manifest describes the elements', () => {
  const { modules } = manifest();
  const withSrc = modules
    .flatMap(({ declarations }) => declarations)
    .filter(({ attributes }) => attributes?.some(({ name }) => name === 'src'));

  expect(withSrc.map(({ tagName }) => tagName)).toEqual(
    expect.arrayContaining(['rb-timeline', 'rb-graph', 'rb-details', 'rb-run-view', 'rb-replay']),
  );
  for (const { path } of modules)
    expect(existsSync(join(project, 'node_modules/runboard-webcomponents', path)), path).toBe(true);
});

test("the manual's HTML uses only elements and attributes that the manifest has", () => {
  const known = manifest()
    .modules.flatMap(({ declarations }) => declarations)
    .flatMap(({ tagName, attributes = [] }) => [tagName, ...attributes.map(({ name }) => `${tagName} ${name}`)]);
  const used = samples('html')
    .flatMap(({ code }) => [...code.replace(/=".*?"/g, '').matchAll(/<(rb-[\w-]+)(.*?)>/g)])
    .flatMap(([, tag, attributes]) => [tag, ...(attributes?.match(/\S+/g) ?? []).map((name) => `${tag} ${name}`)]);

  expect(used).toContain('rb-replay src');
  expect(used.filter((each) => !known.includes(each))).toEqual([]);
});
