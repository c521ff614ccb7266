import axe from 'axe-core';
import { readdirSync, readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { openStaticSite, run } from './static-site';

const BUILT = 'target/storybook';
let site: Awaited<ReturnType<typeof openStaticSite>>;

interface Preview {
  __STORYBOOK_ADDONS_CHANNEL__: {
    once(event: string, listener: (result: { status: string }) => void): void;
    emit(event: string, detail: object): void;
  };
  axe: typeof axe;
}

beforeAll(async () => {
  run('npm run build:storybook');
  site = await openStaticSite(BUILT);
});

afterAll(() => site.close());

test('the Replay story plays a recording to its end, with no application', async () => {
  const { page, errors } = site;
  await page.goto('index.html?path=/story/replay--replay');
  const story = page.frameLocator('#storybook-preview-iframe');
  const status = story.getByRole('status', { name: 'Run status' });
  for (const key of ['End', 'Home']) await story.getByRole('slider').press(key);
  await expect.poll(() => status.textContent()).toBe('queued');

  await story.getByRole('button', { name: 'Play' }).click();

  await expect.poll(() => status.textContent()).toBe('failed');
  await story.getByText("Bob's balance: expected 30, got 29").first().waitFor();
  expect(errors).toEqual([]);
});

test('every story draws something, with no error and nothing for axe-core to find', async () => {
  const { page, errors } = site;
  const { entries } = JSON.parse(readFileSync(`${BUILT}/index.json`, 'utf8')) as { entries: object };
  const drawn = new Set<string>();
  await page.goto('iframe.html?id=replay--replay');
  await page.getByRole('slider').waitFor();
  await page.evaluate(axe.source);

  for (const id of Object.keys(entries).filter((each) => each !== 'replay--replay')) {
    const result = await page.evaluate((storyId) => {
      const channel = (window as unknown as Preview).__STORYBOOK_ADDONS_CHANNEL__;
      return new Promise<string>((resolve) => {
        channel.once('storyFinished', ({ status }) => resolve(status));
        channel.emit('setCurrentStory', { storyId, viewMode: 'story' });
      });
    }, id);
    expect(result, id).toBe('success');
    const root = page.locator('#storybook-root');
    await root.getByText(/\w/).filter({ visible: true }).first().waitFor();
    if (!id.endsWith('--loading'))
      await expect.poll(() => root.getByText(/^Loading /).count(), { message: id }).toBe(0);

    const { violations } = await page.evaluate(() => (window as unknown as Preview).axe.run('#storybook-root'));
    expect(
      violations.flatMap((found) => found.nodes.map(({ html }) => `${found.id}: ${html}`)),
      id,
    ).toEqual([]);
    expect(errors, id).toEqual([]);
    for (const tag of await root.locator('*').evaluateAll((all) => all.map(({ localName }) => localName)))
      drawn.add(tag);
  }

  const sources = readdirSync('src', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.ts'));
  const defined = sources.flatMap(
    (file) => /^@customElement\('(.*)'\)/m.exec(readFileSync(`src/${file}`, 'utf8'))?.[1] ?? [],
  );
  expect(defined).toContain('rb-replay');
  expect(
    defined.filter((tag) => !drawn.has(tag)),
    'elements that no story shows',
  ).toEqual([]);
});
