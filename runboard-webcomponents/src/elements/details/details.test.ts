import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import type { TableComparison } from '../../generated/records';
import type { JsonValue } from '../../model/json-value';
import { expectAccessible, record, show, texts } from '../../testing/dom';
import { failedTransfer } from '../../testing/failed-transfer';
import { MemorySource } from '../../testing/memory-source';
import { attempt, ATTEMPT, check, step } from '../../testing/records';
import './details';

const transfer = () => MemorySource.ofTest(failedTransfer.details.get(3) ?? []);

test('a failed step shows its assertions in order, what it read, and its line', async () => {
  const details = show('rb-details', { source: transfer(), attempt: ATTEMPT, step: 16 });
  await details.updateComplete;
  expect(texts(details, '[aria-label=Assertions] li')).toEqual([
    'status is "SETTLED"',
    "Bob's balance: expected 30, got 29 14 polls",
  ]);
  expect(texts(details, '[aria-label="Read from"] li')).toEqual([
    'When Alice sends 30 { fee: 1 } branch fee payer: sender · receiver (taken)',
  ]);
  expect(texts(details, '[aria-current=location] span')).toEqual(['48', 't.eventually(30);']);
});

test('a step lists the types that it touched, apart from those of the test itself', async () => {
  const source = MemorySource.ofTest([
    attempt(),
    step(11, 'Alice sends 30'),
    { entity: 'touch', id: 12, attempt: ATTEMPT, step: 11, kind: 'command', name: 'Send' },
    { entity: 'touch', id: 13, attempt: ATTEMPT, kind: 'event', name: 'Opened' },
  ]);
  const details = show('rb-details', { source, attempt: ATTEMPT, step: 11 });
  await details.updateComplete;
  expect(texts(details, '[aria-label=Touched] li')).toEqual(['Send command']);
  expect(texts(details, '[aria-label="Touched by the test"] li')).toEqual(['Opened event']);
});

test('a note of like objects is a table, and any other stays as it is written', async () => {
  const noted = (id: number, label: string, value: JsonValue) =>
    ({ entity: 'note', id, attempt: ATTEMPT, step: 11, at: 0, label, value }) as const;
  const source = MemorySource.ofTest([
    attempt(),
    step(11, 'books'),
    noted(12, 'lines', [
      { text: 'Deposit', change: 50 },
      { text: '<b>Fee', change: -1 },
    ]),
    noted(13, 'mixed', [{ a: 1 }, { b: 2 }]),
  ]);
  const details = show('rb-details', { source, attempt: ATTEMPT, step: 11 });
  await details.updateComplete;
  expect(texts(details, 'table :is(th, td)')).toEqual(['text', 'change', 'Deposit', '50', '<b>Fee', '-1']);
  expect(texts(details, 'pre.value')).toEqual(['[{ a: 1 }, { b: 2 }]']);
});

test('a parent that failed leads to the child that did', async () => {
  const selected = record(show('rb-details', { source: transfer(), attempt: ATTEMPT, step: 14 }), 'rb-select-step');
  await page.getByRole('button', { name: 'Then Bob has 30' }).click();
  expect(selected).toEqual([{ id: 16, passing: false }]);
});

test('"Copy failure" copies Markdown with the link', async () => {
  const write = vi.spyOn(navigator.clipboard, 'writeText').mockResolvedValue();
  show('rb-details', { source: transfer(), attempt: ATTEMPT, step: 16, link: 'http://app/here' });
  await page.getByRole('button', { name: 'Copy failure' }).click();
  expect(write.mock.lastCall?.[0]).toMatch(/^### Failed: `A test`[^]*got 29[^]*<http:\/\/app\/here>/);
});

test('a failure with no step shows, with the lines logged outside any step', async () => {
  const failed = attempt({ status: 'failed', failure: { kind: 'timeout', message: 'Timed out after 5 s' } });
  const source = MemorySource.ofTest([failed, { entity: 'log', id: 5, attempt: ATTEMPT, at: 0, text: 'connecting' }]);
  show('rb-details', { source, attempt: ATTEMPT });
  await expect.element(page.getByRole('region', { name: 'Failure' })).toHaveTextContent('Timed out after 5 s');
  await expect.element(page.getByRole('region', { name: 'Test log' })).toHaveTextContent('connecting');
});

test('a table comparison is a grid that tells each row apart', async () => {
  const table: TableComparison = {
    columns: ['who', 'sum'],
    omittedRows: 0,
    rows: [
      { verdict: 'differs', expected: { who: 'Bob', sum: 30 }, actual: { who: 'Bob', sum: 29 }, differing: ['sum'] },
      { verdict: 'missing', expected: { who: 'Alice', sum: 70 }, differing: [] },
    ],
  };
  const source = MemorySource.ofTest([step(1, 'a'), check(2, 1, 'failed', { table })]);
  const details = show('rb-details', { source, attempt: ATTEMPT, step: 1 });
  await details.updateComplete;
  expect(texts(details, 'td')).toEqual(['differs', 'Bob', '29 expected 30', 'missing', 'Alice', '70']);
  await expectAccessible(details);
});

test('a long list is cut until asked for, but never hides a failed assertion', async () => {
  const checks = Array.from({ length: 300 }, (_, at) =>
    check(at + 20, 1, at === 299 ? 'failed' : 'passed', { name: `n${at}` }),
  );
  const details = show('rb-details', {
    source: MemorySource.ofTest([step(1, 'a'), ...checks]),
    attempt: ATTEMPT,
    step: 1,
  });
  await details.updateComplete;
  expect(texts(details, 'li').slice(49)).toEqual([expect.stringContaining('n49'), expect.stringContaining('n299')]);
  await page.getByRole('button', { name: 'Show all 300' }).click();
  await expect.poll(() => texts(details, 'li')).toHaveLength(300);
});
