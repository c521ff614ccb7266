import { diffLines, diffWordsWithSpace } from 'diff';
import type { JsonValue } from '../model/json-value';
import { valueText } from './value-text';

/** Lines that both sides have, that only one has, or a count of equal lines that are left out. */
export type DiffBlock =
  | { side: 'both' | 'expected' | 'actual'; parts: { text: string; changed: boolean }[] }
  | { side: 'folded'; lines: number };

const SHORT = 32;
const CONTEXT = 3;
// Past this, two values have too little in common for a diff to help, and computing one would freeze the page.
const LIMIT = { maxEditLength: 400 };

/** The difference between two long values, or texts of several lines; undefined when they are better read side by side. */
export function valueDiff(expected: JsonValue | undefined, actual: JsonValue | undefined): DiffBlock[] | undefined {
  const texts = typeof expected === 'string' && typeof actual === 'string';
  const short = [expected, actual].every((value) => valueText(value, Infinity).length <= SHORT);
  const [before, after] = texts ? [expected, actual] : [valueText(expected, 0), valueText(actual, 0)];
  const lines = texts && `${before}${after}`.includes('\n');
  if ((short && !lines) || before === after) return undefined;

  const changes = diffLines(`${before}\n`, `${after}\n`, LIMIT)?.map((change) => ({
    ...change,
    value: change.value.slice(0, -1),
  }));
  if (!changes) return replaced(before, after);
  return changes.flatMap((change, at): DiffBlock[] => {
    const next = changes[at + 1];
    if (change.removed) return next?.added ? replaced(change.value, next.value) : [block('expected', change.value)];
    if (change.added) return changes[at - 1]?.removed ? [] : [block('actual', change.value)];
    return equal(change.value.split('\n'), at === 0 ? 0 : CONTEXT, next ? CONTEXT : 0);
  });
}

function block(side: 'both' | 'expected' | 'actual', text: string): DiffBlock {
  return { side, parts: [{ text, changed: false }] };
}

function replaced(before: string, after: string): DiffBlock[] {
  const words = diffWordsWithSpace(before, after, LIMIT);
  if (!words) return [block('expected', before), block('actual', after)];
  const without = (other: 'added' | 'removed') =>
    words.filter((word) => !word[other]).map((word) => ({ text: word.value, changed: word.added || word.removed }));
  return [
    { side: 'expected', parts: without('added') },
    { side: 'actual', parts: without('removed') },
  ];
}

function equal(lines: string[], head: number, tail: number): DiffBlock[] {
  const hidden = lines.length - head - tail;
  const kept = (some: string[]) => (some.length > 0 ? [block('both', some.join('\n'))] : []);
  if (hidden < 3) return kept(lines);
  return [...kept(lines.slice(0, head)), { side: 'folded', lines: hidden }, ...kept(lines.slice(head + hidden))];
}
