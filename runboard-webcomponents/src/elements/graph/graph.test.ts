import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { all, record, show } from '../../testing/dom';
import { failedTransfer } from '../../testing/failed-transfer';
import { MemorySource } from '../../testing/memory-source';
import { attempt, ATTEMPT, chain, edge, step } from '../../testing/records';
import './graph';

const transfer = () => MemorySource.ofTest(failedTransfer.details.get(3) ?? []);

test("the critical path is marked among a failed attempt's edges", async () => {
  const graph = show('rb-graph', { source: transfer(), attempt: ATTEMPT });
  await graph.updateComplete;
  expect([all(graph, '.edge').length, all(graph, '.edge.critical').length]).toEqual([4, 2]);
});

test('an edge appears while the attempt runs', async () => {
  const source = MemorySource.ofTest([attempt({ status: 'running' }), step(1, 'a'), step(2, 'b')]);
  const graph = show('rb-graph', { source, attempt: ATTEMPT });
  await expect.element(page.getByText('No step has read another step’s value.')).toBeVisible();
  source.changeDetail([edge(3, 1, 2)]);
  await expect.poll(() => all(graph, '.edge')).toHaveLength(1);
});

test('a click selects a step, and the left arrow goes to the step that it read', async () => {
  const selected = record(show('rb-graph', { source: transfer(), attempt: ATTEMPT, step: 16 }), 'rb-select-step');
  await page.getByRole('button', { name: 'Bob has 30' }).click();
  await userEvent.keyboard('{ArrowLeft}');
  expect(selected).toEqual([
    { id: 16, passing: false },
    { id: 13, passing: true },
  ]);
});

test('a large graph shows the neighbourhood of the selected step, and says so', async () => {
  show('rb-graph', { source: MemorySource.ofTest(chain(5000)), attempt: ATTEMPT, step: 2100 });
  await expect.element(page.getByText('nearest to “step 2000”, of 5,000')).toBeVisible();
  await expect.element(page.getByRole('button', { name: 'step 2000' })).toBeInViewport();
});

test('"Fit" undoes a zoom', async () => {
  const graph = show('rb-graph', { source: transfer(), attempt: ATTEMPT });
  const transform = () => all(graph, '.canvas')[0]?.style.transform;
  await page.getByRole('button', { name: 'Zoom in' }).click();
  expect(transform()).toContain('scale(1.3)');
  await page.getByRole('button', { name: 'Fit' }).click();
  expect(transform()).toContain('scale(1)');
});

test('once the pointer has come, the wheel zooms on from where the buttons left the graph', async () => {
  const graph = show('rb-graph', { source: transfer(), attempt: ATTEMPT });
  await page.getByRole('button', { name: 'Zoom in' }).click();
  const taken = () =>
    !all(graph, '.viewport')[0]?.dispatchEvent(new WheelEvent('wheel', { deltaY: 500, cancelable: true }));
  await expect.poll(taken).toBe(true);
  expect(all(graph, '.canvas')[0]?.style.transform).toContain('scale(0.65)');
});
