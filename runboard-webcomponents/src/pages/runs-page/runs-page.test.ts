import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { expectAccessible } from '../../testing/dom';
import { address, openConsole, streamingServer } from '../../testing/open-console';
import { counts, summary } from '../../testing/records';

const running = summary({
  id: 'live',
  status: 'running',
  counts: counts({ total: 4, passed: 1, running: 1, noResult: 2 }),
});
const failed = summary({
  status: 'failed',
  openedAt: 500,
  firstFailure: 'Settles: got 29',
  counts: counts({ total: 1, failed: 1 }),
});
const rows = page.getByRole('list', { name: 'Runs' }).getByRole('listitem');

test('a live run shows its progress and can be cancelled; a finished one shows its first failure', async () => {
  const server = streamingServer({ runs: [running, failed], notices: ['The disk is full.'] });
  server.on('POST api/runs/live/cancel', () => undefined);
  const element = openConsole('runs');
  await expect.element(rows.first().getByRole('progressbar')).toHaveAttribute('aria-valuetext', '1 of 4');
  await expect.element(rows.last()).toHaveTextContent('Settles: got 29');
  await expect.element(page.getByText('The disk is full.')).toBeVisible();
  await page.getByRole('button', { name: 'Cancel' }).click();
  expect(server.seen('POST api/runs/live/cancel')).toHaveLength(1);
  await expectAccessible(element);
});

test('older runs and searches come from the store, and an old live run hides none of them', async () => {
  const server = streamingServer({ runs: [running, failed], total: 40 });
  server.on('GET api/runs', ({ query }) => ({
    total: 40,
    runs: [summary({ id: 'old', suite: `${query.q ?? 'all'} from ${query.offset ?? ''}` })],
  }));
  openConsole('runs');
  await page.getByRole('link', { name: 'Older runs' }).click();
  await expect.element(page.getByText('all from 1')).toBeVisible();
  await page.getByRole('searchbox', { name: 'Search runs' }).fill('fee');
  await expect.element(page.getByText('fee from 0')).toBeVisible();
  expect(address()).toBe('runs?q=fee');
});

test('with no runs it leads to the scenarios', async () => {
  streamingServer();
  openConsole('');
  await page.getByRole('link', { name: 'Choose a scenario' }).click();
  expect(address()).toBe('scenarios');
});
