import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { all, nextFrame, record, show, texts } from '../../testing/dom';
import { failedTransfer } from '../../testing/failed-transfer';
import { MemorySource } from '../../testing/memory-source';
import { attempt, ATTEMPT, chain, changes, check, step, summary } from '../../testing/records';
import './timeline';

const transfer = () => MemorySource.ofTest(failedTransfer.details.get(3) ?? []);

test('bars share one scale, and rows carry their chips and reasons', async () => {
  const timeline = show('rb-timeline', { source: transfer(), attempt: ATTEMPT });
  await timeline.updateComplete;
  const bars = all(timeline, '.span').map(({ style }) => `${style.left}+${style.width}`);
  expect(bars).toEqual(['0%+20%', '20%+5%', '25%+25%', '50%+50%', '50%+10%', '50%+50%']);
  expect(texts(timeline, '.chip')).toEqual(['1 checkpoint · 1 branch', 'parallel']);
  expect(texts(timeline, '.why')).toEqual(['not reached: Bob has 30 failed']);
});

test("a running step grows by the source's clock, and shows what a waiting check sees", async () => {
  const source = MemorySource.ofTest([
    attempt({ status: 'running', endedAt: undefined }),
    step(1, 'waits', { status: 'running', startedAt: 0 }),
    check(2, 1, 'pending', { expected: 30, actual: 12 }),
  ]);
  const timeline = show('rb-timeline', { source, attempt: ATTEMPT });
  await timeline.updateComplete;
  source.time = 600;
  await expect.poll(() => all(timeline, '.span')[0]?.style.width).toBe('50%');
  expect(texts(timeline, '.interim')).toEqual(['now 12']);
});

test('a step that never finished ends with its run, however much later it is read', async () => {
  const source = MemorySource.ofTest([
    attempt({ status: 'unfinished', endedAt: undefined }),
    step(1, 'first', { startedAt: 0, endedAt: 250 }),
    step(2, 'second', { status: 'unfinished', startedAt: 250 }),
  ]);
  source.store.apply(changes([], { summary: summary({ status: 'orphaned', endedAt: 1000 }) }));
  source.time = 86_400_000;
  const timeline = show('rb-timeline', { source, attempt: ATTEMPT });
  await timeline.updateComplete;
  expect(all(timeline, '.span').map(({ style }) => style.width)).toEqual(['25%', '75%']);
});

test('a change is drawn in the next frame', async () => {
  const source = MemorySource.ofTest([step(1, 'first')]);
  const timeline = show('rb-timeline', { source, attempt: ATTEMPT });
  await timeline.updateComplete;
  source.changeDetail([step(2, 'second')]);
  await nextFrame();
  expect(texts(timeline, '.label')).toEqual(['first', 'second']);
});

test('of 5,000 steps only those in view are drawn, and the selected one is among them', async () => {
  const timeline = show('rb-timeline', { source: MemorySource.ofTest(chain(5000)), attempt: ATTEMPT, step: 4100 });
  await expect.element(page.getByRole('row', { selected: true })).toBeInViewport();
  expect(all(timeline, '.line').length).toBeLessThan(50);
});

test('new steps do not move the scroll position', async () => {
  const source = MemorySource.ofTest(chain(500));
  const timeline = show('rb-timeline', { source, attempt: ATTEMPT, step: 100 });
  await timeline.updateComplete;
  all(timeline, '.scroller')[0]?.scrollTo(0, 3000);
  await expect.element(page.getByText('step 105')).toBeInViewport();
  source.changeDetail(chain(600));
  await nextFrame();
  expect(all(timeline, '.scroller')[0]?.scrollTop).toBe(3000);
});

test('arrow keys select steps and close groups, and a selection opens its group again', async () => {
  const timeline = show('rb-timeline', { source: transfer(), attempt: ATTEMPT, step: 13 });
  const selected = record(timeline, 'rb-select-step');
  await timeline.updateComplete;
  timeline.focus();
  await userEvent.keyboard('{ArrowDown}{ArrowLeft}');
  expect(selected).toEqual([{ id: 14, passing: true }]);
  await expect.element(page.getByText('Alice has 70')).not.toBeInTheDocument();
  timeline.step = 15;
  await expect.element(page.getByText('Alice has 70')).toBeVisible();
});
