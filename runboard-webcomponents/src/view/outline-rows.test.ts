import { expect, test } from 'vitest';
import type { Outcome, TestCase } from '../generated/records';
import { Outline, parentOf, TOP } from '../model/outline';
import { plainOutline, plainSuite, type PlainTest } from '../testing/plain-suite';
import { changes } from '../testing/records';
import { OutlineRows } from './outline-rows';
import { sift, type TestFilter } from './test-filter';

const { outline: shop } = plainSuite([
  ['dev/shop/CartTest/adds', { identity: 'dev.shop.CartTest#addsAnItem' }],
  ['dev/shop/CartTest/totals', { outcome: 'failed', message: 'Expected 30', errorType: 'java.lang.AssertionError' }],
  ['dev/shop/pay/CardTest/declines', { tags: ['slow'] }],
]).store;

function rowsOf(outline: Outline, filter: TestFilter) {
  const rows = new OutlineRows(sift(outline, filter), () => true);
  return { rows, all: Array.from({ length: rows.length }, (_, at) => rows.at(at) ?? expect.unreachable()) };
}

function lines(filter: TestFilter): string[] {
  return rowsOf(shop, filter).all.map(
    ({ id, depth, lead }) => ' '.repeat(depth) + [...lead, shop.nodes.get(id)?.name].join('.'),
  );
}

test('levels that only lead to one another are one row', () => {
  expect(lines({})).toEqual(['dev.shop', ' CartTest', '  adds', '  totals', ' pay.CardTest', '  declines']);
});

test('a zoom shows what is below its group, and nothing when there is no such group', () => {
  expect(lines({ in: ['dev', 'shop', 'pay'] })).toEqual(['CardTest', ' declines']);
  expect(lines({ in: ['shop'] })).toEqual([]);
});

test.each([
  ['OTAL', 'totals'],
  ['anitem', 'adds'],
  ['ted 3', 'totals'],
  ['assertionerr', 'totals'],
  ['slow', 'declines'],
  ['cartt dds', 'adds'],
])('a search for "%s" finds only "%s"', (q, name) => {
  expect(lines({ q }).slice(2)).toEqual([`  ${name}`]);
});

test.each([1, 2, 3])('after any changes and filters, the rows are those of a plain scan (seed %i)', (seed) => {
  const below = (limit: number) => (seed = (seed * 48271) % 2147483647) % limit;
  const pick = <T>(...among: T[]) => among[below(among.length)] as T;
  const result = () => ({ outcome: pick<Outcome>('passed', 'failed'), message: pick('x', 'y', undefined) });
  const path = () => Array.from({ length: 1 + below(4) }, () => pick('a', 'b', 'c')).join('/');
  const tests = Array.from({ length: 40 }, (): PlainTest => [path(), { identity: '', ...result() }]);
  const nodes = plainOutline(tests).outline;
  const outline = new Outline();
  outline.apply(changes(nodes));
  let filter: TestFilter = {};

  const scan = (parent: number): number[] =>
    outline.nodes.under(parent).flatMap((node) => {
      if (node.entity === 'group') return scan(node.id);
      const text = [...outline.pathOf(node), node.message].join(' ');
      const found = (filter.q ?? '').split(' ').every((word) => text.includes(word));
      return found && node.outcome === (filter.status ?? node.outcome) ? [node.id] : [];
    });

  for (let round = 0; round < 150; round++) {
    const changed = { ...(pick(...nodes.filter(({ id }) => id > 0)) as TestCase), ...result() };
    outline.apply(below(4) === 0 ? changes([], { removed: [changed.id] }) : changes([changed]));
    if (below(5) === 0)
      filter = { status: pick('failed' as const, undefined), q: pick('a', 'a x', 'b c', 'y', undefined) };
    if (below(3) === 0) Array.from(sift(outline, filter).prepare());
    const { rows, all } = rowsOf(outline, filter);
    expect(all.map(({ id }) => id).filter((id) => id > 0)).toEqual(scan(TOP));
    expect(all.map(({ id }) => rows.placeOf(id))).toEqual(all.map((_, at) => at));
    if (!scan(parentOf(changed)).includes(changed.id)) expect(rows.placeOf(changed.id)).toBe(-1);
  }
});
