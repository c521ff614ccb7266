import { expect, test } from 'vitest';
import type { RunEventUnion } from '../generated/records';
import type { Declaration } from './scenario';
import './stage';
import { unlessAborted } from './waiting';
import { Refused, work } from './worker';

test("a refused report stops the turn, which cleans up and fails with the server's words", async () => {
  const turn = { id: 1, test: 1, scenario: 'A/a', attempt: 1, module: 'a.js', entry: 'default' };
  const turns = [{ ...turn, parameters: {}, timeoutMillis: 60_000, cleanupTimeoutMillis: 60_000 }];
  const taken: RunEventUnion[] = [];
  let tidied = 0;
  const declaration: Declaration = (s) =>
    s.act('a', (t) => {
      t.after('tidy', () => tidied++);
      t.log('unwelcome');
      return unlessAborted(new Promise(() => undefined), t.signal);
    });
  await work({
    modules: 'modules/',
    urlOf: (path) => path,
    csrfHeaders: () => Promise.resolve({}),
    load: () => Promise.resolve({ default: declaration }),
    attach: () => Promise.resolve(),
    judge: () => Promise.reject(new Error('No judge.')),
    stage: () => document.createElement('rb-browser-stage'),
    exchange(report) {
      const events = report.events.map(({ event }) => event);
      if (report.turn === undefined) return Promise.resolve(turns.length > 0 ? { turn: turns.pop() } : undefined);
      if (events.some(({ type }) => type === 'logged')) return Promise.reject(new Refused('No logs.'));
      taken.push(...events);
      return Promise.resolve({});
    },
  });
  expect(tidied).toBe(1);
  expect(taken.at(-1)).toMatchObject({
    status: 'failed',
    failure: { message: "The server refused the page's report: No logs." },
  });
});
