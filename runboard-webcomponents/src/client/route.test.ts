import { expect, test } from 'vitest';
import { parseRoute, routePath, type Route } from './route';

function parse(path: string): Route {
  const url = new URL(path, 'http://app/');
  return parseRoute(url.pathname.slice(1), url.searchParams);
}

test.each<Route>([
  { page: 'runs', q: 'a&b /c%', offset: 25 },
  { page: 'runs', repository: 'acme/bank', open: ['acme/bank a,b', 'c'], stored: true },
  { page: 'scenarios', q: 'fee' },
  { page: 'run', run: 'r 1', choice: { status: 'failed' } },
  { page: 'run', run: 'r1', choice: { test: 0, attempt: 2, step: -16, q: 'x' } },
])('%j survives the address bar', (route) => {
  expect(parse(routePath(route))).toEqual(route);
});

test('nonsense in an address is dropped or leads to no page', () => {
  expect(parse('runs/r1/tests/3/?status=odd&attempt=-1&step=x')).toEqual({
    page: 'run',
    run: 'r1',
    choice: { test: 3 },
  });
  expect(['runs/%E0', 'runs/r1/tests/x', 'history'].map((path) => parse(path).page)).toEqual([
    'unknown',
    'unknown',
    'unknown',
  ]);
});
