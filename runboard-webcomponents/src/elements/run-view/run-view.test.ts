import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { expectAccessible, show } from '../../testing/dom';
import { failedTransfer } from '../../testing/failed-transfer';
import { MemorySource } from '../../testing/memory-source';
import { summary, testCase } from '../../testing/records';
import './run-view';

const selectedTest = page.getByRole('treeitem', { selected: true });
const selectedRow = page.getByRole('row', { selected: true });
const graph = page.getByRole('region', { name: 'Dependencies' });
const details = page.getByRole('region', { name: 'Details' });

function live() {
  const outline = [
    testCase(1, 'one', { outcome: 'running' }),
    testCase(2, 'two', { outcome: 'noResult' }),
    testCase(3, 'three', { outcome: 'noResult' }),
  ];
  const source = new MemorySource({ summary: summary({ status: 'running' }), outline, details: new Map() });
  show('rb-run-view', { source });
  return source;
}

test('a failure explains itself with no click, no server and no run buttons', async () => {
  const view = show('rb-run-view', { source: new MemorySource(failedTransfer) });
  await expect.element(page.getByRole('region', { name: 'Failure' })).toHaveTextContent('expected 30, got 29');
  await expect.element(selectedTest).toHaveTextContent('Settles both sides');
  await expect.element(graph.getByRole('button', { pressed: true })).toHaveTextContent('Bob has 30');
  await expect.element(page.getByRole('button', { name: 'Run again' })).not.toBeInTheDocument();
  await expectAccessible(view);
});

test('selecting a step in one place selects it in all', async () => {
  const view = show('rb-run-view', { source: new MemorySource(failedTransfer) });
  await graph.getByRole('button', { name: 'Alice has 100' }).click();
  await expect.element(selectedRow).toHaveTextContent('Alice has 100');
  await page.getByRole('row', { name: 'Alice sends 30' }).click();
  await expect.element(graph.getByRole('button', { pressed: true })).toHaveTextContent('Alice sends 30');
  await details.getByRole('button', { name: 'Given Bob has 0' }).click();
  await expect.element(selectedRow).toHaveTextContent('Bob has 0');
  expect(view.choice).toEqual({ test: 3, step: 12 });
});

test('a live run is followed until its first failure', async () => {
  const source = live();
  await expect.element(selectedTest).toHaveTextContent('one');
  source.changeOutline([testCase(1, 'one'), testCase(2, 'two', { outcome: 'running' })]);
  await expect.element(selectedTest).toHaveTextContent('two');
  source.changeOutline([testCase(2, 'two', { outcome: 'failed' }), testCase(3, 'three', { outcome: 'running' })]);
  await expect.element(page.getByRole('treeitem', { name: 'failed two', selected: true })).toBeVisible();
});

test("live changes leave the reader's choice alone, until they follow again", async () => {
  const source = live();
  await page.getByRole('treeitem', { name: 'three' }).click();
  source.changeOutline([testCase(1, 'one', { outcome: 'failed' })]);
  await expect.element(page.getByRole('treeitem', { name: 'failed one', selected: false })).toBeVisible();
  await page.getByRole('button', { name: 'Follow' }).click();
  await expect.element(selectedTest).toHaveTextContent('one');
});

test('a count filters the tree and leads to its first test', async () => {
  show('rb-run-view', { source: new MemorySource(failedTransfer) });
  await page.getByRole('button', { name: '2 passed' }).click();
  await expect.element(selectedTest).toHaveTextContent('Refuses an overdraft');
  await expect.element(page.getByRole('treeitem', { name: 'Settles' })).not.toBeInTheDocument();
});

test('a test that the run does not have is said to be missing', async () => {
  show('rb-run-view', { source: new MemorySource(failedTransfer), choice: { test: 99 } });
  await expect.element(page.getByText('This run has no test 99.')).toBeVisible();
});
