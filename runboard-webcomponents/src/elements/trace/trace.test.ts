import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import type { EntityUnion, HelperCall, Step } from '../../generated/records';
import { all, expectAccessible, nextFrame, record, show, texts } from '../../testing/dom';
import { MemorySource } from '../../testing/memory-source';
import { attempt, ATTEMPT, step } from '../../testing/records';
import './trace';

const TIMES = { startedAt: 0, endedAt: 5 };

function ran(id: number, name: string, some: Partial<Step> = {}): Step {
  return step(id, name, { ...TIMES, source: { file: 'shop/Checkout.java', line: id }, ...some });
}

function helper(id: number, name: string, some: Partial<HelperCall> = {}): HelperCall {
  const source = { file: 'shop/Carts.java', line: 7 };
  const passed = { status: 'passed', ran: { started: 1, failed: 0 }, ...TIMES } as const;
  return { entity: 'helper', id, attempt: ATTEMPT, name, source, ...passed, ...some };
}

const FAILED = { status: 'failed', ran: { started: 1, failed: 1 } } as const;
const CHECKOUT: EntityUnion[] = [
  helper(11, 'signIn'),
  ran(12, 'types', { helper: 11 }),
  ran(13, 'nothing', { kind: 'loop', ran: { started: 0, failed: 0 } }),
  ran(14, 'items', { kind: 'loop', status: 'failed', ran: { started: 3, failed: 1 } }),
  ran(15, '#1', { kind: 'iteration', parent: 14, ran: { started: 1, failed: 0 } }),
  ran(16, 'adds one', { parent: 15 }),
  ran(17, '#2', { kind: 'iteration', parent: 14, ran: { started: 0, failed: 0 } }),
  ran(18, '#3', { kind: 'iteration', parent: 14, ...FAILED }),
  helper(19, 'add', { parent: 18, ...FAILED }),
  ran(20, 'adds three', {
    parent: 18,
    helper: 19,
    status: 'failed',
    failure: { kind: 'assertion', message: 'out of stock' },
  }),
  step(21, '#4', { kind: 'iteration', parent: 14, status: 'notReached' }),
  ran(22, 'empties the cart', { kind: 'cleanup', keyword: 'After' }),
  { entity: 'note', id: 30, attempt: ATTEMPT, step: 20, at: 0, label: 'stock', value: 2 },
];

function longLoop(iterations: number, status: Step['status']): EntityUnion[] {
  const each = Array.from({ length: iterations }, (_, at) => [
    ran(100 + 2 * at, `#${at + 1}`, { kind: 'iteration', parent: 11 }),
    ran(101 + 2 * at, 'books', { parent: 100 + 2 * at }),
  ]);
  return [ran(11, 'entries', { kind: 'loop', status }), ...each.flat()];
}

const top = (element: Element | undefined) => element?.getBoundingClientRect().top ?? NaN;

test('what passed is folded behind a summary, the failed branch is open, and what never ran is left out', async () => {
  const trace = show('rb-trace', { source: MemorySource.ofTest(CHECKOUT), attempt: ATTEMPT });
  await expect.element(page.getByText('out of stock')).toBeVisible();

  expect(texts(trace, '.label')).toEqual([
    'signIn() 1 step · types',
    'nothing no iterations',
    'items 3 iterations · 1 failed',
    '#1 1 step',
    '#2 no steps',
    '#3 1 step · 1 failed',
    'add() 1 step · 1 failed',
    'adds three 1',
    'After empties the cart',
  ]);
  expect(texts(trace, '.place').slice(0, 3)).toEqual(['Carts.java:7', 'Checkout.java:13', ':14']);
  await expect.element(page.getByText('stock →')).toBeVisible();
  await expect.poll(() => top(all(trace, '#row-22')[0])).toBeGreaterThan(top(all(trace, 'rb-remarks')[0]));
  await expectAccessible(trace);
});

test('a double click or a key asks for the row’s line in Code', async () => {
  const trace = show('rb-trace', { source: MemorySource.ofTest(CHECKOUT), attempt: ATTEMPT });
  const asked = record(trace, 'rb-view');

  await page.getByText('adds three').dblClick();
  await userEvent.keyboard('{Home}c');

  expect(asked).toEqual([
    { view: 'code', file: 'shop/Checkout.java', line: 20, step: 20 },
    { view: 'code', file: 'shop/Carts.java', line: 7, step: undefined },
  ]);
});

test('the failure at the end of 10,000 iterations is in view with its whole card, among few drawn rows', async () => {
  const failure = { kind: 'assertion', message: 'one too many', expected: 1, actual: 2 } as const;
  const last = ran(20_099, 'books', { parent: 20_098, status: 'failed', failure });
  const source = MemorySource.ofTest([...longLoop(10_000, 'failed'), last]);
  const trace = show('rb-trace', { source, attempt: ATTEMPT, step: last.id });

  await expect.element(page.getByText('one too many')).toBeInViewport();
  await expect
    .poll(() => all(trace, '.inset')[0]?.getBoundingClientRect().bottom)
    .toBeLessThanOrEqual(trace.getBoundingClientRect().bottom);
  expect(all(trace, '.line').length).toBeLessThan(60);
});

test('following a live run unfolds nothing, and an iteration that passes moves no row', async () => {
  const running = { status: 'running', endedAt: undefined } as const;
  const iteration = ran(104, '#3', { kind: 'iteration', parent: 11 });
  const inner = ran(105, 'books', { parent: 104 });
  const live = [attempt(running), ...longLoop(2, 'running'), { ...iteration, ...running }, { ...inner, ...running }];
  const source = MemorySource.ofTest(live);
  const trace = show('rb-trace', { source, attempt: ATTEMPT, step: 105 });
  await expect.element(page.getByRole('row', { selected: true })).toHaveTextContent('#3');
  const before = all(trace, '.line').map(top);

  source.changeDetail([iteration, inner]);
  await nextFrame();
  await trace.updateComplete;

  expect(texts(trace, '.label')).toEqual(['entries', '#1', '#2', '#3']);
  expect(all(trace, '.line').map(top)).toEqual(before);
});

test('a step that a replay has gone back before leaves the trace', async () => {
  const source = MemorySource.ofTest([ran(11, 'pays')]);
  show('rb-trace', { source, attempt: ATTEMPT });
  await expect.element(page.getByText('pays')).toBeVisible();

  source.changeDetail([step(11, 'pays', { status: 'planned' })]);

  await expect.element(page.getByText('No step has run.')).toBeVisible();
});
