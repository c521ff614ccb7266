import { expect, test } from 'vitest';
import { capture, equal } from './values';

test('what JSON cannot hold is captured as text', () => {
  const cyclic: Record<string, unknown> = { name: 'a' };
  cyclic.self = cyclic;
  expect(capture([NaN, 2n ** 60n, undefined, new Date(0), new Map([['k', new Set([1])]]), cyclic, () => 1])).toEqual([
    'NaN',
    '1152921504606846976',
    null,
    '1970-01-01T00:00:00.000Z',
    { k: [1] },
    { name: 'a', self: '(cycle)' },
    '(function)',
  ]);
});

test('capturing calls no getter and consumes nothing', async () => {
  const response = new Response('body');
  const iterator = [1].values();
  const guarded = {
    get lazy(): never {
      throw new Error('called');
    },
  };
  expect(capture({ guarded, response, iterator })).toMatchObject({ guarded: {}, response: { status: 200 } });
  expect([await response.text(), [...iterator]]).toEqual(['body', [1]]);
});

test.each([
  ['a long list', Array.from({ length: 100_000 }, (_, at) => ({ at, text: 'word '.repeat(100) }))],
  ['a long text', 'word '.repeat(1_000_000)],
  ['a long text with no spaces', '字'.repeat(1_000_000)],
])('%s is cut, says so, and keeps its beginning', (_, value) => {
  const text = JSON.stringify(capture(value));
  expect(text).toMatch(/… \(?\d+ more/);
  expect(text.length).toBeGreaterThan(7000);
  expect(text.length).toBeLessThan(45_000);
});

class Money {
  readonly #cents: number;
  constructor(cents: number) {
    this.#cents = cents;
  }
  get cents(): number {
    return this.#cents;
  }
}

test.each([
  [{ a: [1, { b: 2 }] }, { a: [1, { b: 2 }] }, true],
  [{ a: 1 }, { a: 1, b: 2 }, false],
  [[1, 2], [2, 1], false],
  [[], [undefined], false],
  [[], {}, false],
  [30, '30', false],
  [NaN, NaN, true],
  [new Date(1), new Date(2), false],
  [new Set([{ a: 1 }, 2]), new Set([2, { a: 1 }]), true],
  [new Map([['a', 1]]), new Map([['a', 2]]), false],
  [new Money(1), new Money(2), false],
  [Promise.resolve(1), Promise.resolve(2), false],
])('%o equals %o: %s', (a, b, same) => {
  expect([equal(a, b), equal(b, a)]).toEqual([same, same]);
});

test("a value from the frame's window equals one from this window", () => {
  const frame = document.body.appendChild(document.createElement('iframe'));
  const foreign: unknown = (frame.contentWindow as unknown as typeof globalThis).JSON.parse('{"a":[1],"b":{}}');
  expect(equal({ a: [1], b: {} }, foreign)).toBe(true);
  frame.remove();
});
