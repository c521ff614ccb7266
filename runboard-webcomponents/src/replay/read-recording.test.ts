import { expect, test } from 'vitest';
import { parsed, transfers } from '../testing/recordings';
import { readRecording } from './read-recording';

test('a recording reads the same as text, as text saved with a byte order mark, and as an object', () => {
  for (const input of [transfers, `\uFEFF${transfers}`, parsed(transfers)]) {
    expect(readRecording(input).frames).toHaveLength(parsed(transfers).frames.length);
  }
});

test.each([
  ['nothing', '', 'not a Runboard recording'],
  ['a web page', '<!doctype html>', 'not a Runboard recording'],
  ['other JSON', '{"results":[]}', 'not a Runboard recording'],
  ['null', 'null', 'not a Runboard recording'],
  ['half a file', transfers.slice(0, 9000), 'damaged: it is cut short'],
  ['a newer version', transfers.replace('"version":1', '"version":2'), 'version 2, and these elements read up to 1'],
  ['no version', transfers.replace('"version":1,', ''), 'damaged: it names no format version'],
  ['no frames', { ...parsed(transfers), frames: [] }, 'damaged: it has no frames'],
  ['an unknown status', transfers.replace('"status":"queued"', '"status":"constructor"'), 'damaged: frame 1 of'],
  ['frames out of order', { ...parsed(transfers), frames: [...parsed(transfers).frames].reverse() }, 'back in time'],
  ['a pointer with no file', transfers.replace('"source":{"file":', '"source":{"path":'), 'cannot be read'],
  ['a lost field', transfers.replace('"tags":', '"tag":'), 'cannot be read'],
  ['a step inside itself', transfers.replace(/("entity":"step","id":(\d+),)/, '$1"parent":$2,'), 'cannot be read'],
])('%s is refused with the reason', (_, input, reason) => {
  expect(() => readRecording(input)).toThrow(reason);
});
