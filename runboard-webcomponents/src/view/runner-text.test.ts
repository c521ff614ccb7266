import { expect, test } from 'vitest';
import { runnerEntry } from '../testing/runners';
import { checkoutName, runnerFacts } from './runner-text';

const HOUR = 3_600_000;

test('a connected runner has an uptime, and one that is not has when it was last seen', () => {
  expect(runnerFacts(runnerEntry({ builtAt: HOUR }), 2 * HOUR)).toBe('up 2 h · offers warm · built 1 h ago');
  expect(runnerFacts(runnerEntry({ warm: false }), -HOUR)).toBe('up <1 min · cold only');
  expect(runnerFacts(runnerEntry({ state: 'offline', lastSeenAt: HOUR }), 2 * HOUR)).toBe('last seen 1 h ago');
});

test('a checkout gets the shortest name that tells it from the others of its suite', () => {
  const names = (...checkouts: [string | undefined, string][]) =>
    checkouts
      .map(([branch, path], at) => runnerEntry({ id: `r${at}`, checkout: { branch, path } }))
      .map((runner, _, all) => checkoutName(runner, all));
  expect(names(['main', '/a/shop'], [undefined, 'C:\\b\\old\\'])).toEqual(['main', 'old']);
  expect(names(['main', '/a/shop'], ['main', '/a/fees'])).toEqual(['main in shop', 'main in fees']);
  expect(names(['main', '/a/shop'], ['main', '/b/shop'])).toEqual(['main in /a/shop', 'main in /b/shop']);
  expect(names(['main', '/a/shop'], ['main', '/a/shop'])).toEqual(['main · r0', 'main · r1']);
});
