import { expect, test } from 'vitest';
import { EntityIndex } from './entity-index';

interface Item {
  id: number;
  key: number;
  order: number;
}

const index = () =>
  new EntityIndex<Item>(
    (item) => item.key,
    (item) => item.order,
  );

test.each([1, 2, 3])('any puts, moves and removals leave each list complete and sorted (seed %i)', (seed) => {
  let state = seed;
  const below = (limit: number) => (state = (state * 48271) % 2147483647) % limit;
  const items = index();
  const latest = new Map<number, Item>();
  for (let turn = 0; turn < 2000; turn++) {
    const item = { id: below(60), key: below(3), order: below(4) };
    if (below(5) === 0) {
      items.remove(item.id);
      latest.delete(item.id);
    } else {
      items.put(item);
      latest.set(item.id, item);
    }
    if (below(40) > 0) continue;
    const sorted = [...latest.values()].sort((a, b) => a.key - b.key || a.order - b.order || a.id - b.id);
    expect([0, 1, 2].flatMap((key) => items.under(key))).toEqual(sorted);
  }
});

test('overwriting an entity in place leaves the shape alone', () => {
  const items = index();
  items.put({ id: 1, key: 0, order: 0 });
  const { shape } = items;
  items.put({ id: 1, key: 0, order: 0 });
  expect(items.shape).toBe(shape);
  items.put({ id: 1, key: 1, order: 0 });
  expect(items.shape).not.toBe(shape);
});
