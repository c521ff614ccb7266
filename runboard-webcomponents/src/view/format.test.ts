import { expect, test } from 'vitest';
import { formatAge, formatCount, formatDuration } from './format';

test('a count has its thousands set apart', () => {
  expect([0, 999, 1000, 100_000, 1_234_567].map(formatCount)).toEqual(['0', '999', '1,000', '100,000', '1,234,567']);
});

test('a duration takes the unit that suits it, also at the edges', () => {
  const written = [-5, 692, 999.7, 59_990, 61_000, 3_660_000].map(formatDuration);
  expect(written).toEqual(['<1 ms', '692 ms', '1.0 s', '1 min 0 s', '1 min 1 s', '1 h 1 min']);
});

test('an age is never negative', () => {
  expect([-90_000, 240_000, 7_200_000, 86_400_000].map(formatAge)).toEqual([
    'just now',
    '4 min ago',
    '2 h ago',
    '1 day ago',
  ]);
});
