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
