import { expect, test } from 'vitest';
import { RowOffsets } from './row-offsets';

test('every offset lies in the row that is said to cover it', () => {
  const offsets = new RowOffsets(30, [
    [0, 45],
    [3, 100],
    [4, 1],
  ]);
  expect(offsets.topOf(6)).toBe(6 * 30 + 146);
  for (let offset = 0; offset < 400; offset++) {
    const index = offsets.indexAt(offset);
    expect(offsets.topOf(index) <= offset && offset < offsets.topOf(index + 1), `at ${offset}`).toBe(true);
  }
});
