import { expect, test } from 'vitest';
import { edge } from '../testing/records';
import { layOut, NODE } from './graph-layout';

test('values flow from left to right, no boxes overlap, and all lie within the size', () => {
  const edges = [edge(11, 1, 2), edge(12, 2, 3), edge(13, 1, 3), edge(14, 1, 4)];
  const { nodes, width, height } = layOut({ linked: [1, 2, 3, 4], edges, loose: [5, 6, 7, 8], total: 8 });
  for (const { from, to } of edges) expect(nodes.get(from)?.x).toBeLessThan(nodes.get(to)?.x ?? 0);
  const centres = [...nodes.values()];
  expect(centres).toHaveLength(8);
  for (const a of centres) {
    expect(centres.filter((b) => Math.abs(a.x - b.x) < NODE.width && Math.abs(a.y - b.y) < NODE.height)).toEqual([a]);
    expect(a.x + NODE.width / 2).toBeLessThanOrEqual(width);
    expect(a.y + NODE.height / 2).toBeLessThanOrEqual(height);
  }
});

test('steps in one column stand in the order in which they were declared', () => {
  const edges = [edge(11, 1, 3), edge(12, 2, 3), edge(13, 3, 4), edge(14, 3, 5), edge(15, 1, 4), edge(16, 2, 5)];
  expect([...layOut({ linked: [1, 2, 3, 4, 5], edges, loose: [], total: 5 }).nodes.keys()]).toEqual([1, 2, 3, 4, 5]);
});
