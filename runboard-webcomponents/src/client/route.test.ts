import { expect, test } from 'vitest';
import { parseRoute, routePath, type Route } from './route';

function parse(path: string): Route {
  const url = new URL(path, 'http://app/');
  return parseRoute(url.pathname.slice(1), url.searchParams);
}

test.each<Route>([
  { page: 'history', list: 'failures', q: 'a&b /c%', branch: 'fix/1', p: '2' },
  { page: 'history/test', suite: 'a', test: 'b/c' },
  { page: 'plans', plan: 'a b' },
  { page: 'run', run: 'r1', choice: {}, from: 'history/failures?q=a%2Fb+c&p=2' },
  { page: 'runs', repository: 'acme/bank', open: ['acme/bank a,b', 'c'] },
  { page: 'scenarios', q: 'fee' },
  { page: 'runner', runner: 'a/1 %', q: 'till #adds' },
  { page: 'run', run: 'r 1', choice: { status: 'failed' } },
  { page: 'run', run: 'r1', choice: { test: 0, attempt: 2, step: -16, q: 'x' } },
  { page: 'run', run: 'r/1', choice: { test: 3, alone: true, attempt: 2 } },
  { page: 'run', run: 'r1', choice: { in: ['a/b', '100%2F', 'é &'], fold: 'all', follow: true } },
  { page: 'run', run: 'r1', choice: { in: [''] } },
  { page: 'run', run: 'r1', choice: { in: ['%', '', ' '] } },
])('%j survives the address bar', (route) => {
  expect(parse(routePath(route))).toEqual(route);
});

test('a zoom reads as a path', () => {
  expect(routePath({ page: 'run', run: 'r1', choice: { in: ['dev.shop', 'CartTest'] } })).toBe(
    'runs/r1?in=dev.shop/CartTest',
  );
});

test('nonsense in an address is dropped or leads to no page', () => {
  expect(parse('runs/r1/tests/3/?status=odd&attempt=-1&step=x')).toEqual({
    page: 'run',
    run: 'r1',
    choice: { test: 3, alone: true },
  });
  expect(['runs/%E0', 'runs/r1/tests/x', 'compare/x'].map((path) => parse(path).page)).toEqual([
    'unknown',
    'unknown',
    'unknown',
  ]);
});
