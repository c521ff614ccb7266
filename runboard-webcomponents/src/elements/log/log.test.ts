import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { all, expectAccessible, record, show, texts } from '../../testing/dom';
import { MemorySource } from '../../testing/memory-source';
import { ATTEMPT, logLine, step } from '../../testing/records';
import './log';

test('the log has every step’s lines with their times; a line selects its step, and a copy keeps the filter', async () => {
  const source = MemorySource.ofTest([
    step(11, 'pays'),
    step(12, 'ships'),
    logLine(13, 11, 'card accepted', { at: 1204 }),
    logLine(14, 12, 'no van', { at: 2000, level: 'WARN', logger: 'shop.Depot' }),
  ]);
  const log = show('rb-log', { source, attempt: ATTEMPT });
  const chosen = record(log, 'rb-select-step');

  await page.getByText('card accepted').click();

  expect(chosen).toEqual([{ id: 11, passing: false }]);
  expect(texts(log, '.line')).toEqual(['+1.204 s card accepted pays', '+2.000 s WARN Depot no van ships']);
  await expectAccessible(log);

  await page.getByLabelText('Filter the log').fill('warn ships');
  await expect.poll(() => all(log, '.line')).toHaveLength(1);
  expect(log.shadowRoot?.querySelector('rb-copy-button')?.text()).toBe(
    '1970-01-01T00:00:02.000Z [ships] WARN shop.Depot no van',
  );
});
