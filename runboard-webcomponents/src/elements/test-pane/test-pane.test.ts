import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { record, show } from '../../testing/dom';
import { MemorySource } from '../../testing/memory-source';
import { attempt, ATTEMPT, step } from '../../testing/records';
import './test-pane';

test('a retried test offers each attempt, and says why the one before failed', async () => {
  const source = MemorySource.ofTest([
    attempt({ status: 'failed', failure: { kind: 'error', message: 'boom' } }),
    attempt({ id: 20, number: 2 }),
  ]);
  const chosen = record(show('rb-test-pane', { source, attempt: 20 }), 'rb-select-attempt');
  await page.getByRole('button', { name: 'failed Attempt 1', pressed: false }).click();
  await expect.element(page.getByText('Attempt 1 failed: boom')).toBeVisible();
  expect(chosen).toEqual([{ number: 1 }]);
});

test("an attempt's own failure, its reason and its stuck steps show", async () => {
  const ended = attempt({
    status: 'cancelled',
    reason: 'the page was closed',
    failure: { kind: 'timeout', message: 'Timed out' },
  });
  show('rb-test-pane', {
    source: MemorySource.ofTest([ended, step(1, 'spins', { status: 'stuck' })]),
    attempt: ATTEMPT,
  });
  for (const text of ['Timed out', 'cancelled: the page was closed', '“spins” is stuck']) {
    await expect.element(page.getByText(text)).toBeVisible();
  }
});

test('a running test says which step and which iteration it is at', async () => {
  const source = MemorySource.ofTest([
    attempt({ status: 'running' }),
    step(11, 'hires'),
    step(12, 'months', { kind: 'loop', status: 'running' }),
    step(13, 'June', { parent: 12, status: 'running' }),
    step(14, 'July', { parent: 12, status: 'planned' }),
    step(15, 'sums up', { status: 'planned' }),
  ]);
  show('rb-test-pane', { source, attempt: ATTEMPT });
  await expect.element(page.getByText('step 2 of 3 · iteration 1 of 2')).toBeVisible();
});

test('the view that was picked last is the next test’s too, unless that names its own', async () => {
  const source = MemorySource.ofTest([step(11, 'pays', { startedAt: 0 })]);
  const first = show('rb-test-pane', { source, attempt: ATTEMPT });
  await page.getByRole('button', { name: 'Trace' }).click();
  first.remove();

  const next = show('rb-test-pane', { source, attempt: ATTEMPT });
  await expect.element(page.getByRole('treegrid', { name: 'Trace' })).toBeVisible();

  next.view = 'timeline';
  await expect.element(page.getByRole('treegrid', { name: 'Steps' })).toBeVisible();
});

test('a source without a log offers no Events, and shows the timeline in their place', async () => {
  show('rb-test-pane', { source: MemorySource.ofTest([step(11, 'pays')]), attempt: ATTEMPT, view: 'events' });
  await expect.element(page.getByRole('button', { name: 'Timeline', pressed: true })).toBeVisible();
  await expect.element(page.getByRole('button', { name: 'Events' })).not.toBeInTheDocument();
});
