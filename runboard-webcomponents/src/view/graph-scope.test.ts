import { expect, test } from 'vitest';
import type { EntityUnion } from '../generated/records';
import { TestDetail } from '../model/test-detail';
import { attempt, chain, changes, edge, step } from '../testing/records';
import { criticalSteps, graphScope } from './graph-scope';

function detailOf(entities: EntityUnion[]): TestDetail {
  const detail = new TestDetail(1);
  detail.apply(changes(entities));
  return detail;
}

test('a small graph is whole, without groups and without edges whose step is still to come', () => {
  const detail = detailOf([...chain(3), step(1, 'group'), step(2, 'loose', { parent: 1 }), edge(3, 102, 999)]);
  expect(graphScope(detail, attempt(), undefined)).toMatchObject({ linked: [100, 101, 102], loose: [2], total: 4 });
});

test('a large graph is cut to the steps around the selected one', () => {
  const { linked, around, total } = graphScope(detailOf(chain(5000)), attempt(), 2600);
  expect({ around, total }).toEqual({ around: 2600, total: 5000 });
  expect(linked).toHaveLength(30);
  expect(linked).toEqual(expect.arrayContaining([2590, 2600, 2610]));
});

test("the critical path is the reducer's chain", () => {
  const detail = detailOf([step(1, 'a'), step(2, 'b'), step(3, 'c', { criticalAfter: 1 })]);
  expect([...criticalSteps(detail, attempt({ criticalEnd: 3 }))]).toEqual([3, 1]);
});
