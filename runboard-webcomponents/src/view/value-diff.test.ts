import { expect, test } from 'vitest';
import { valueDiff, type DiffBlock } from './value-diff';

const sketch = (blocks: DiffBlock[] | undefined) =>
  blocks?.map((block) =>
    block.side === 'folded'
      ? `${block.lines} folded`
      : `${block.side}: ${block.parts.map(({ text, changed }) => (changed ? `[${text}]` : text)).join('')}`,
  );

test('short values need no diff', () => {
  expect(valueDiff(30, 29)).toBeUndefined();
});

test('short texts of several lines differ by line', () => {
  expect(sketch(valueDiff('a\nb', 'a\nc'))).toEqual(['both: a', 'expected: [b]', 'actual: [c]']);
});

test('long objects differ by line, with the changed word marked', () => {
  const receipt = { status: 'SETTLED', from: 'Alice', fee: 0 };
  expect(sketch(valueDiff(receipt, { ...receipt, fee: 1 }))).toEqual([
    'both: {\n  status: "SETTLED",\n  from: "Alice",',
    'expected:   fee: [0]',
    'actual:   fee: [1]',
    'both: }',
  ]);
});

test('equal lines far from a change are folded', () => {
  const lines = Array.from({ length: 20 }, (_, at) => `line ${at}`).join('\n');
  expect(sketch(valueDiff(lines, `${lines}\nmore`))).toEqual([
    '17 folded',
    'both: line 17\nline 18\nline 19',
    'actual: more',
  ]);
});

test('values with nothing in common are shown whole', () => {
  const lines = (word: string) => Array.from({ length: 1000 }, (_, at) => `${word}${at}`).join('\n');
  expect(sketch(valueDiff(lines('a'), lines('b')))).toEqual([`expected: ${lines('a')}`, `actual: ${lines('b')}`]);
});
