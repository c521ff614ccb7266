import { expect, test } from 'vitest';
import { Outline, TOP } from '../model/outline';
import { changes, group, testCase } from '../testing/records';
import { treeMove, treeRows } from './tree-rows';

const outline = new Outline();
outline.apply(
  changes([
    testCase(5, 'alone'),
    testCase(3, 'sends', { group: -1 }),
    testCase(2, 'refuses', { group: -1 }),
    testCase(7, 'its group is still to come', { group: -2 }),
    group(-1, 'Transfers', { order: 2 }),
  ]),
);
const rows = (folded: number[] = []) => treeRows(outline.nodes, TOP, new Map(folded.map((id) => [id, false])));
const ids = (folded?: number[]) => rows(folded).map(({ id }) => id);

test("siblings sort by a group's order and a test's id, whichever arrived first", () => {
  expect(ids()).toEqual([-1, 2, 3, 5]);
  expect(rows()[2]).toEqual({ id: 3, depth: 1, position: 2, siblings: 2, expanded: undefined });
});

test('a collapsed group hides its tests', () => {
  expect(ids([-1])).toEqual([-1, 5]);
});

test.each([
  ['ArrowDown', 0, { to: { id: 2 } }],
  ['ArrowDown', 3, { to: { id: 5 } }],
  ['ArrowLeft', 2, { to: { id: -1 } }],
  ['ArrowLeft', 0, { toggle: { id: -1 } }],
  ['ArrowRight', 0, { to: { id: 2 } }],
  ['End', 0, { to: { id: 5 } }],
])('%s on row %i follows the tree pattern', (key, at, move) => {
  expect(treeMove(rows(), at, key, 10)).toMatchObject(move);
});
