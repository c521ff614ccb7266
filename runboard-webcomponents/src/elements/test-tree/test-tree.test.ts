import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { all, record, show, texts } from '../../testing/dom';
import { failedTransfer } from '../../testing/failed-transfer';
import { MemorySource } from '../../testing/memory-source';
import { group, testCase } from '../../testing/records';
import './test-tree';

test('a group shows how many of its tests failed', async () => {
  show('rb-test-tree', { source: new MemorySource(failedTransfer) });
  await expect.element(page.getByRole('treeitem', { name: 'failed Transfers 1 of 3 failed' })).toBeVisible();
});

test('a test shows once its group has arrived', async () => {
  const source = new MemorySource({ ...failedTransfer, outline: [testCase(2, 'early', { group: 1 })] });
  const tree = show('rb-test-tree', { source });
  await tree.updateComplete;
  source.changeOutline([group(1, 'late')]);
  await expect.poll(() => texts(tree, '.cut')).toEqual(['late', 'early']);
});

test('a filter by outcome follows live changes', async () => {
  const source = new MemorySource(failedTransfer);
  const tree = show('rb-test-tree', { source, status: 'skipped' });
  await expect.element(page.getByText('No test matches the filter.')).toBeVisible();
  source.changeOutline([testCase(4, 'Is idempotent', { group: 1, outcome: 'skipped' })]);
  await expect.poll(() => texts(tree, '.cut')).toEqual(['Transfers', 'Is idempotent']);
});

test('the arrow keys lead from the filter into the tree, and select tests but not groups', async () => {
  const selected = record(show('rb-test-tree', { source: new MemorySource(failedTransfer) }), 'rb-select-test');
  await page.getByRole('searchbox', { name: 'Filter tests' }).click();
  await userEvent.keyboard('{ArrowDown}{ArrowDown}{Home}{End}');
  expect(selected).toEqual([
    { id: 2, passing: true },
    { id: 4, passing: true },
  ]);
});

test('typing narrows the rows first, and only then tells the page what the field holds by now', async () => {
  const tree = show('rb-test-tree', { source: new MemorySource(failedTransfer), fold: 'all' });
  const filters = record(tree, 'rb-filter');
  await tree.updateComplete;
  for (const field of all(tree, 'input')) {
    for (const value of ['p', 'potent']) Object.assign(field, { value }).dispatchEvent(new Event('input'));
  }
  await tree.updateComplete;
  expect([texts(tree, '.cut'), filters]).toEqual([['Transfers', 'Is idempotent'], []]);
  await expect.poll(() => filters).toEqual([{ q: 'potent' }]);
});

test('blank names read as such, and a long message is searched whole but shown short', async () => {
  const message = `${'word '.repeat(999)}needle`;
  const outline = [group(1, ''), testCase(2, ' ', { group: 1, outcome: 'failed', message })];
  const tree = show('rb-test-tree', { source: new MemorySource({ ...failedTransfer, outline }), q: 'needle' });
  await expect.poll(() => texts(tree, '.cut')).toEqual(['(no name)', '(no name)']);
  expect(texts(tree, '.message')[0]).toHaveLength(301);
});
