import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import type { QueueEntry } from '../../generated/records';
import { expectAccessible } from '../../testing/dom';
import { openConsole, streamingServer } from '../../testing/open-console';
import { contended, queued } from '../../testing/queues';
import { board, summary } from '../../testing/records';

const runs = [summary({ id: 'a', status: 'running' })];
const button = (name: string) => page.getByRole('button', { name });
const rows = page.getByRole('list', { name: 'Active and waiting runs' }).getByRole('listitem');
const outcome = page.getByRole('status', { name: 'Outcome' });
const dialog = page.getByRole('dialog');

let shown: HTMLElement;

async function open(waiting?: QueueEntry[]) {
  const server = streamingServer({ runs, queue: contended(waiting) });
  shown = openConsole('runs');
  await expect.element(rows.first()).toBeVisible();
  return server;
}

test('each run says who queued it and behind how many, and the strip has the sum', async () => {
  await open();
  await expect.element(rows.nth(0)).toHaveTextContent(/Run all · from the page · alice\s*running\s*since/);
  await expect
    .element(rows.nth(1))
    .toHaveTextContent(/from the command line · bob\s*queued behind 1 run · 1\/1 slot busy/);
  await expect.element(rows.nth(2)).toHaveTextContent(/by a schedule\s*queued behind 2 runs/);
  await expect.element(page.getByRole('link', { name: '2 queued · 1/1 slot busy' })).toBeVisible();
  await expectAccessible(shown);
});

test('Stop all names what it discards, and leaves out a run that came while it asked', async () => {
  const server = await open();
  server.on('POST api/queue/stop-all', () => ({ cancelled: 3, runs: ['a', 'b', 'c'], unseen: ['late'], started: [] }));
  await button('Stop all').click();
  await expect.element(dialog).toHaveTextContent(/discard 3 runs.*alice.*bob.*schedule/);
  const { waiting } = contended();
  server.openStreams[0]?.send('board', board({ runs, queue: contended([...waiting, queued('late', 3)]) }));
  await expect.element(dialog).toHaveTextContent('leaves out 1 run');
  await expectAccessible(shown);
  await button('Discard 3 runs').click();
  await expect.element(outcome).toHaveTextContent('Cancelled 3 runs. Left 1 run that you had not been shown.');
  expect(server.seen('POST api/queue/stop-all').map(({ body }) => body)).toEqual([{ runs: ['a', 'b', 'c'] }]);
});

test('Escape cancels nothing, even after an earlier question was confirmed', async () => {
  const server = await open();
  server.on('POST api/queue/kill-active', () => ({ cancelled: 1, runs: ['a'], unseen: [], started: [] }));
  await button('Kill active').click();
  await button('Discard 1 run').click();
  await expect.element(outcome).toHaveTextContent('Cancelled 1 run.');
  await button('Clear pending').click();
  await expect.element(dialog).toHaveTextContent('discard 2 runs');
  await userEvent.keyboard('{Escape}');
  await expect.element(page.getByText('discard 2 runs?')).not.toBeInTheDocument();
  expect(server.seen('POST api/queue/clear-pending')).toEqual([]);
});

test('taking out a run that has started meanwhile leaves it running, and says so', async () => {
  const server = await open();
  server.on('POST api/queue/clear-pending', () => ({ cancelled: 0, runs: [], unseen: ['c'], started: ['b'] }));
  await button('Take number 1 out').click();
  await expect.element(outcome).toHaveTextContent(/^Cancelled 0 runs. Left 1 run that had started in the meantime.$/);
  expect(server.seen('POST api/queue/clear-pending')[0]?.body).toEqual({ runs: ['b'] });
});

test('a button with nothing to cancel says so', async () => {
  await open([]);
  await button('Clear pending').click({ force: true });
  await expect.element(page.getByRole('alert')).toHaveTextContent('No run is waiting.');
});

test('a full queue says so, and shows its first runs until asked for the rest', async () => {
  await open(Array.from({ length: 100 }, (_, at) => queued(`w${at}`, at + 1)));
  await expect.element(page.getByText('full: new runs are refused')).toBeVisible();
  expect(rows.elements()).toHaveLength(9);
  await button('Show 92 more waiting runs').click();
  expect(rows.elements()).toHaveLength(101);
});
