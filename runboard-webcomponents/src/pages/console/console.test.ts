import { expect, onTestFinished, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { expectAccessible, record } from '../../testing/dom';
import { failedTransfer } from '../../testing/failed-transfer';
import { address, openConsole, streamingServer } from '../../testing/open-console';

const selectedTest = page.getByRole('treeitem', { selected: true });

test('what the reader chooses goes into the address, Back undoes it, and one stream serves it all', async () => {
  const server = streamingServer({ runs: [failedTransfer.summary] });
  openConsole('runs');
  await page.getByRole('link', { name: 'bank failed' }).click();
  await page.getByRole('row', { name: 'Alice sends 30' }).click();
  expect(address()).toBe('runs/r1?test=3&step=13');
  await page.getByRole('treeitem', { name: 'Refuses' }).click();
  expect(address()).toBe('runs/r1?test=2');
  history.back();
  await expect.element(page.getByRole('row', { selected: true })).toHaveTextContent('Alice sends 30');
  expect(server.openStreams.map(({ query }) => query.test)).toEqual(['3']);
});

test('keys find the next failure, the filter and the help, but not while typing or in a dialog', async () => {
  streamingServer();
  const element = openConsole('runs/r1?test=2');
  await selectedTest.click();
  await userEvent.keyboard('n');
  await expect.element(selectedTest).toHaveTextContent('Settles both sides');
  await userEvent.keyboard('?');
  await expect.element(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
  await expectAccessible(element);
  await userEvent.keyboard('/{Escape}');
  expect(selectedTest.element().closest(':focus')).not.toBeNull();
  await userEvent.keyboard('/potent');
  await expect.poll(address).toBe('runs/r1?q=potent&test=3');
});

test('each page names the tab, and the focus outlasts the page that had it', async () => {
  streamingServer({ runs: [failedTransfer.summary] });
  const element = openConsole('nowhere');
  const titles = record(element, 'rb-title');
  await expect.poll(() => titles.at(-1)).toBe('No such page');
  await expectAccessible(element);

  page.getByRole('link', { name: 'Show the board' }).element().focus();
  await userEvent.keyboard('{Enter}');
  await expect.poll(() => titles.at(-1)).toBe('Board');
  expect(page.getByRole('main').element().matches(':focus')).toBe(true);
});

test('an unknown run says so', async () => {
  const server = streamingServer();
  server.onStream = (stream) => stream.fail();
  openConsole('runs/gone');
  await expect.element(page.getByRole('alert')).toHaveTextContent('There is no run gone.');
});

test('a lost connection is shown, and the run stays on the page', async () => {
  const server = streamingServer();
  openConsole('runs/r1');
  await expect.element(page.getByRole('region', { name: 'Failure' })).toBeVisible();
  server.down = true;
  server.onStream = (stream) => stream.fail();
  server.openStreams[0]?.fail();
  await expect.element(page.getByRole('status', { name: 'Connection' })).toHaveTextContent('disconnected');
  await expect.element(page.getByRole('button', { name: 'Run again' })).toHaveAttribute('aria-disabled', 'true');
  await expect.element(page.getByRole('region', { name: 'Failure' })).toBeVisible();
});

test.each([1280, 400])('at %i px the run page is accessible and does not scroll sideways', async (width) => {
  await page.viewport(width, 720);
  onTestFinished(() => page.viewport(1280, 720));
  streamingServer();
  const element = openConsole('runs/r1');
  await expect.element(page.getByRole('button', { name: 'Fit' })).toBeVisible();
  expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(width);
  await expectAccessible(element);
});
