import { expect, test } from 'vitest';
import type { LogLine } from '../generated/records';
import { appendOutput, withoutTerminalCodes, type OutputBlock } from './output-blocks';

const printed = (text: string, stream: LogLine['stream'] = 'out'): LogLine => {
  return { entity: 'log', id: 1, attempt: 1, at: 0, text, stream };
};

test('colours, cursor moves and links leave only their text', () => {
  const text = '\x1b[1;31mred\x1b[m\x1b[2K\t\x1b]8;;http://localhost\x07link\x1b]8;;\x1b\\\x1b(B [1m]\x07';
  expect(withoutTerminalCodes(text)).toBe('red\tlink [1m]');
});

test('the streams stay apart and in order', () => {
  const blocks: OutputBlock[] = [];
  appendOutput(blocks, [printed('a\r\n'), printed('b'), printed('c\n\nd\n', 'err')]);
  expect(blocks.flatMap(({ pieces }) => pieces)).toEqual([
    { error: false, text: 'a\nb\n' },
    { error: true, text: 'c\n\nd\n' },
  ]);
});

test('more output replaces only the last block', () => {
  const blocks: OutputBlock[] = [];
  appendOutput(blocks, [printed('line\n'.repeat(250))]);
  const before = [...blocks];
  appendOutput(blocks, [printed('line\n'.repeat(200))]);
  expect(blocks.map(({ lines }) => lines)).toEqual([200, 200, 50]);
  expect(blocks.map((block) => before.includes(block))).toEqual([true, false, false]);
});
