import { expect, test } from 'vitest';
import { attempt, changes, step, testCase } from '../testing/records';
import { RunStore } from './run-store';

test('a newer entity overwrites the older one everywhere', () => {
  const store = new RunStore();
  store.apply(changes([testCase(1, 'a', { outcome: 'running' })]));
  store.apply(changes([testCase(1, 'a', { outcome: 'failed' })], { cursor: 7 }));
  expect(store.outline.testsWith('running')).toEqual([]);
  expect(store.outline.testsWith('failed')).toHaveLength(1);
  expect(store.outline.cursor).toBe(7);
});

test('a reset drops what was held, and the snapshot is loaded with its last page', () => {
  const store = new RunStore();
  store.apply(changes([testCase(1, 'old')]));
  store.apply(changes([testCase(2, 'new')], { reset: true, more: true }));
  expect(store.outline.loaded).toBe(false);
  store.apply(changes([testCase(3, 'newer')]));
  expect(store.outline.loaded).toBe(true);
  expect(store.outline.allTests.map(({ name }) => name)).toEqual(['new', 'newer']);
});

test('a removed fault is gone', () => {
  const store = new RunStore();
  store.apply(changes([{ entity: 'fault', id: 5, at: 0, name: 'set-up', failure: { kind: 'error', message: 'no' } }]));
  expect(store.outline.faults).toHaveLength(1);
  store.apply(changes([], { removed: [5] }));
  expect(store.outline.faults).toEqual([]);
});

test('a late answer about a test that is no longer open is ignored', () => {
  const store = new RunStore();
  store.open(2);
  store.apply(changes([attempt(), step(11, 'of test 1')], { test: 1, reset: true }));
  expect([store.detail?.test, store.detail?.attempts]).toEqual([2, []]);
});

test('source lines come from the excerpt that holds the line', () => {
  const store = new RunStore();
  store.open(1);
  const excerpt = (id: number, firstLine: number) => ({
    entity: 'source' as const,
    id,
    file: 'A.java',
    firstLine,
    lines: ['a', 'b', 'c'],
  });
  store.apply(changes([excerpt(1, 1), excerpt(2, 20)], { test: 1 }));
  expect(store.detail?.linesAround({ file: 'A.java', line: 20 }, 1)).toEqual([
    { number: 20, text: 'a' },
    { number: 21, text: 'b' },
  ]);
  expect(store.detail?.linesAround({ file: 'A.java', line: 23 }, 1)).toEqual([]);
});
