import { expect, test } from 'vitest';
import { timeScale } from './time-scale';

test('a finished attempt fills the width, with round ticks', () => {
  const { span, ticks } = timeScale(1190, false, 4);
  expect(span).toBe(1190);
  expect(ticks.map(({ label }) => label)).toEqual(['0', '300 ms', '600 ms', '900 ms']);
});

test('a growing scale holds still while the bars grow into it', () => {
  expect(timeScale(2100, true, 4)).toEqual(timeScale(3900, true, 4));
});

test.each([-1, 0, 7, 59_000, 86_400_000 * 3])('%i ms gets a scale that holds it, with few ticks', (elapsed) => {
  const { span, ticks } = timeScale(elapsed, false, 4);
  expect(span).toBeGreaterThanOrEqual(Math.max(1, elapsed));
  expect(ticks.length).toBeLessThanOrEqual(4);
});
