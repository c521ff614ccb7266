import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import type { RunnerEntry, RunnerTest } from '../../generated/records';
import { expectAccessible } from '../../testing/dom';
import { problem } from '../../testing/fake-server';
import { address, openConsole, streamingServer } from '../../testing/open-console';
import { buildEntry, buildReport, manyTests, runnerBoard, runnerTest } from '../../testing/runner-boards';
import { runnerEntry } from '../../testing/runners';

const grid = page.getByRole('treegrid');

function serve(tests: RunnerTest[]) {
  const detail = { runner: runnerEntry(), tests };
  const server = streamingServer(runnerBoard([detail.runner]));
  server.on('GET api/runners/a1', () => detail);
  server.on('POST api/runs', () => problem(409, 'The queue is full.'));
  const change = (some: Partial<RunnerEntry>, builds = [buildEntry({ state: 'ok' })]) =>
    server.openStreams[0]?.send('board', runnerBoard([runnerEntry(some)], { builds }));
  return { server, detail, change };
}

test('a feature, what the filter shows of it, and a test each run from their button or the keyboard', async () => {
  const steps = [{ depth: 0, kind: 'step', keyword: 'Given', name: 'a till with {amount}' } as const];
  const { server } = serve([
    runnerTest('dev.Till', '<b>adds</b>', { tags: ['fast'], steps }),
    runnerTest('dev.Till', 'rounds'),
  ]);
  const root = openConsole('runners/a1');
  await page.getByRole('button', { name: 'dev.Till: Run feature · cold' }).click();
  await expect.element(page.getByRole('alert')).toHaveTextContent('The queue is full.');

  await userEvent.keyboard('/fast');
  expect(address()).toBe('runners/a1?q=fast');
  await page.getByRole('button', { name: 'dev.Till: Run 1 · cold' }).click();
  await page.getByRole('button', { name: 'Warm', exact: true }).click();
  await userEvent.keyboard('{Tab}{End}{Enter}r');
  await expect
    .element(page.getByRole('list', { name: 'Planned steps' }))
    .toHaveTextContent('Given a till with {amount}');
  expect(server.seen('POST api/runs').map(({ body }) => body)).toMatchObject([
    { runner: 'a1', mode: 'cold', features: ['dev.Till'], scenarios: [] },
    { runner: 'a1', mode: 'cold', scenarios: ['dev.Till#<b>adds</b>'] },
    { runner: 'a1', mode: 'warm', scenarios: ['dev.Till#<b>adds</b>'] },
  ]);
  await expectAccessible(root);
});

test('of 10,000 tests a screenful is drawn, and a rebuild leaves the reader on the same test at the same place', async () => {
  const { server, detail, change } = serve(manyTests(10_000));
  openConsole('runners/a1');
  await grid.getByText('adds 0', { exact: true }).click();
  await userEvent.keyboard('{End}{PageUp}{PageUp}');
  const current = () => grid.element().querySelector('.current');
  const where = () => [current()?.textContent, current()?.getBoundingClientRect().top];
  const before = where();
  expect(grid.getByRole('row').elements().length).toBeLessThan(50);

  change({ state: 'busy' });
  await expect.element(page.getByRole('main').getByText('busy')).toBeVisible();
  detail.tests.unshift(runnerTest('dev.First', 'is new'));
  change({ builtAt: 5 });
  await expect.element(page.getByText('10,001 tests in 1,001 features')).toBeVisible();
  expect(where()).toEqual(before);
  expect(grid.element().matches(':focus')).toBe(true);
  expect(server.seen('GET api/runners/a1')).toHaveLength(2);
});

test('a runner whose build breaks shows the errors and refuses to run, and one that is removed says so', async () => {
  const { server, change } = serve(manyTests(1));
  server.on('GET api/builds/b1', () => buildReport());
  openConsole('runners/a1');
  await expect.element(grid).toBeVisible();
  change({ state: 'buildFailed', whyNot: 'Its build failed.' }, [buildEntry()]);
  await expect.element(page.getByText('src/main/java/Till.java:12:5')).toBeVisible();
  await page.getByRole('button', { name: 'adds 0: Run' }).click({ force: true });
  await expect.element(page.getByRole('main').getByRole('alert')).toHaveTextContent('Its build failed.');
  expect(server.seen('POST api/runs')).toEqual([]);

  change({ id: 'another' });
  await expect.element(page.getByRole('heading', { name: 'This runner was removed' })).toBeVisible();
});
