import { expect, test } from 'vitest';
import { valueLine, valueText } from './value-text';

test('a value that fits stays on one line, and a text is told from a number', () => {
  expect(valueText({ amount: 30, 'to whom': ['30', null], none: {} })).toBe(
    '{ amount: 30, "to whom": ["30", null], none: {} }',
  );
});

test('a value that does not fit gets a line for each member', () => {
  expect(valueText({ a: [1, 2], b: 'text' }, 12)).toBe('{\n  a: [1, 2],\n  b: "text"\n}');
});

test('a line is cut to its length', () => {
  expect(valueLine('a'.repeat(50), 6)).toBe('"aaaa…');
});
