import { expect, test } from 'vitest';
import { Outline, TOP } from '../model/outline';
import { changes, group, testCase } from '../testing/records';
import { shownNodes, type TestFilter } from './test-filter';
import { treeMove, treeRows } from './tree-rows';

const outline = new Outline();
outline.apply(
  changes([
    testCase(5, 'alone'),
    testCase(3, 'sends', { group: 90, outcome: 'failed', message: 'too little' }),
    testCase(2, 'refuses', { group: 90, tags: ['smoke'] }),
    testCase(7, 'its group is still to come', { group: 91 }),
    group(90, 'Transfers', { order: 2 }),
  ]),
);
const rows = (filter: TestFilter = {}, collapsed: number[] = []) =>
  treeRows(outline.nodes, TOP, new Set(collapsed), shownNodes(outline, filter));
const ids = (filter?: TestFilter, collapsed?: number[]) => rows(filter, collapsed).map(({ id }) => id);

test("siblings sort by a group's order and a test's id, whichever arrived first", () => {
  expect(ids()).toEqual([90, 2, 3, 5]);
  expect(rows()[2]).toEqual({ id: 3, depth: 1, position: 2, siblings: 2, expanded: undefined });
});

test('a collapsed group hides its tests', () => {
  expect(ids({}, [90])).toEqual([90, 5]);
});

test('a filter keeps the matching tests and the groups above them', () => {
  expect(ids({ status: 'failed' })).toEqual([90, 3]);
  expect(ids({ q: 'SMOKE transfers' })).toEqual([90, 2]);
  expect(ids({ q: 'little' })).toEqual([90, 3]);
  expect(ids({ q: 'smoke', status: 'failed' })).toEqual([]);
});

test.each([
  ['ArrowDown', 0, { to: { id: 2 } }],
  ['ArrowDown', 3, { to: { id: 5 } }],
  ['ArrowLeft', 2, { to: { id: 90 } }],
  ['ArrowLeft', 0, { toggle: { id: 90 } }],
  ['ArrowRight', 0, { to: { id: 2 } }],
  ['End', 0, { to: { id: 5 } }],
])('%s on row %i follows the tree pattern', (key, at, move) => {
  expect(treeMove(rows(), at, key, 10)).toMatchObject(move);
});
