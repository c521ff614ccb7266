import { expect, test } from 'vitest';
import { formatAge, formatDuration } from './format';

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
