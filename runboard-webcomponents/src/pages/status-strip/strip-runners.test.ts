import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { expectAccessible } from '../../testing/dom';
import { address, openConsole, streamingServer } from '../../testing/open-console';
import { buildEntry, buildReport, runnerBoard } from '../../testing/runner-boards';
import { runnerEntry } from '../../testing/runners';

const strip = page.getByRole('banner');

test('a broken build turns the strip red, and its errors stay open until the build is fixed', async () => {
  const boardWith = (build = buildEntry()) => runnerBoard([runnerEntry()], { builds: [build] });
  const server = streamingServer(boardWith());
  let report = buildReport({ errors: [{ file: 'Till.java', line: 3, message: '<img src=x> expected' }] });
  server.on('GET api/builds/b1', () => report);
  const root = openConsole('no-such-page');
  const red = () => root.shadowRoot?.querySelector('rb-status-strip')?.hasAttribute('broken');
  await expect.element(strip.getByRole('alert')).toHaveTextContent('Build failed: shop · main');
  await expect.element(strip.getByText('watch', { exact: true })).toBeVisible();
  expect(red()).toBe(true);
  await expectAccessible(root);

  await strip.getByRole('button', { name: 'Build failed: shop · main 1 error' }).click();
  await expect.element(page.getByText('Till.java:3')).toBeVisible();
  // axe-core passes over text that has exactly the colour of its background.
  expect(page.getByRole('heading', { name: 'Build failed' }).element()).not.toHaveStyle('color: #fff');
  report = buildReport({ state: 'building', errors: [] });
  server.openStreams[0]?.send('board', boardWith(buildEntry({ state: 'building' })));
  await expect.element(page.getByText('Building again…')).toBeVisible();
  await expect.element(page.getByText('<img src=x> expected')).toBeVisible();

  server.openStreams[0]?.send('board', boardWith(buildEntry({ state: 'ok' })));
  await expect.element(page.getByRole('dialog')).not.toBeInTheDocument();
  expect(red()).toBe(false);
});

test("several runners fold into a dropdown, and the board's filter leaves out other repositories", async () => {
  const bank = { suite: 'bank', suiteKey: 'bank', checkout: { repository: 'bank', branch: 'fees' } };
  const away = runnerEntry({ id: 'a2', ...bank, state: 'offline', lastSeenAt: Date.now() });
  streamingServer(runnerBoard([runnerEntry(), away], { builds: [buildEntry(bank)] }));
  openConsole('runs');
  await strip.getByRole('button', { name: '2 runners · 1 not connected' }).click();
  await strip.getByRole('link', { name: 'bank · fees · offline · last seen just now' }).click();
  expect(address()).toBe('runners/a2');

  await strip.getByRole('link', { name: 'Board' }).click();
  await page.getByRole('combobox', { name: 'Repository' }).selectOptions('shop');
  await expect.element(strip.getByRole('link', { name: 'runner shop · ready' })).toBeVisible();
  expect(strip.getByRole('alert').elements()).toEqual([]);
});
