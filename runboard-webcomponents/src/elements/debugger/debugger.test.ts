import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { RememberedBreakpoints } from '../../client/remembered-breakpoints';
import type { Debugging } from '../../generated/records';
import { expectAccessible, show } from '../../testing/dom';
import { pausedTransfer, SENDS } from '../../testing/paused-transfer';
import '../run-view/run-view';

function open(some?: Partial<Debugging>, refusal?: string) {
  const source = pausedTransfer(some);
  const done = () => Promise.resolve();
  const debug = {
    problem: undefined,
    breakpointsOf: () => source.store.summary?.debug?.options.breakpoints ?? [],
    toggle: vi.fn(),
    send: vi.fn(done),
    start: done,
  };
  const cancel = vi.fn(done);
  source.controls = { refusal, endsWithPage: false, keepRunning: false, keep: done, cancel, debug };
  return { view: show('rb-run-view', { source, choice: { view: 'timeline' } }), debug, cancel };
}

const button = (name: string) => page.getByRole('button', { name, exact: true });
const state = page.getByRole('status', { name: 'Debugger state' });

test('a pause shows where it is, the values so far, the time left, and no paused time on a step', async () => {
  const { view } = open();

  await expect.element(state).toHaveTextContent('Paused at a breakpoint, before “When Alice sends 30”');
  await expect.element(page.getByRole('timer')).toHaveTextContent('4:00');
  await expect
    .element(page.getByRole('region', { name: 'Values so far' }))
    .toHaveTextContent(/balance: 100.*rate → "<b>1<\/b>"/);
  await expect.element(page.getByRole('row', { name: /the transfer/ })).toHaveTextContent(/transfer.*\b50 ms/);
  await expect.element(page.getByRole('row', { name: /Alice sends 30/ })).toHaveAttribute('aria-selected', 'true');
  await expect.element(page.getByRole('treeitem', { name: /^paused Settles both sides/ })).toBeVisible();
  await expectAccessible(view);
});

test('buttons and keys name the pause that they end, and a double click counts once', async () => {
  const { view, debug, cancel } = open();

  await button('Step').dblClick();
  view.debugKey('c');
  await button('Give me more time').click();
  view.debugKey('b');
  view.debugKey('X');

  expect(debug.send.mock.calls.flat()).toEqual(['step', 'continue', 'extend'].map((action) => ({ action, pause: 3 })));
  expect(debug.toggle).toHaveBeenCalledExactlyOnceWith(expect.objectContaining({ id: 1 }), { source: SENDS });
  expect(cancel).toHaveBeenCalledOnce();
});

test('a run with no breakpoint says what it will do, and takes Pause but not Step', async () => {
  const { view, debug } = open({ pause: undefined, options: { breakpoints: [], pauseOnFailure: true } });
  await expect.element(state).toHaveTextContent('so it pauses only if a step fails');

  view.debugKey('s');
  view.debugKey('h');

  expect(debug.send.mock.calls.flat()).toEqual([{ action: 'pause' }]);
});

test('a reader without the run right sees the pause, and why the buttons do nothing', async () => {
  const { view, debug } = open({}, 'It needs the "run" right.');
  await expect.element(button('Continue')).toHaveAttribute('title', 'It needs the "run" right.');

  view.debugKey('c');
  view.debugKey('b');

  expect(debug.send).not.toHaveBeenCalled();
  expect(debug.toggle).not.toHaveBeenCalled();
});

test('breakpoints are remembered per scenario, and damaged storage counts as none', () => {
  const mount = new URL('/shop/', location.href);
  localStorage.setItem('runboard:/shop/:breakpoints', '[["A/a", 7]]');
  const remembered = new RememberedBreakpoints(mount);
  expect(remembered.of('A/a')).toEqual([]);

  remembered.set('A/a', { source: SENDS }, true);
  remembered.set('A/a', { name: 'gone' }, true);
  remembered.set('A/a', { name: 'gone' }, false);

  expect([...new RememberedBreakpoints(mount).all]).toEqual([['A/a', [{ source: SENDS }]]]);
});
