import { expect, test, vi } from 'vitest';
import type { BrowserHalt, RunEventUnion } from '../generated/records';
import type { Declaration } from './scenario';
import './stage';
import { work } from './worker';

/** Executes a debug turn against a server that holds it where `holds` says, by "name" or "name failed". */
function debug(declaration: Declaration, holds: string[], timeoutMillis = 60_000) {
  const turn = { id: 1, test: 1, scenario: 'A/a', attempt: 1, module: 'a.js', entry: 'default', parameters: {} };
  const turns = [{ ...turn, timeoutMillis, cleanupTimeoutMillis: 60_000, debug: true }];
  const server = {
    events: [] as RunEventUnion[],
    holds,
    heldAt: [] as string[],
    stop: undefined as string | undefined,
  };
  const nameOf = ({ step, failed }: BrowserHalt) =>
    server.events
      .flatMap((each) =>
        each.type === 'stepDeclared' && each.step === step ? `${each.name}${failed ? ' failed' : ''}` : [],
      )
      .join();
  const ended = work({
    modules: 'modules/',
    urlOf: (path) => path,
    csrfHeaders: () => Promise.resolve({}),
    load: () => Promise.resolve({ default: declaration }),
    attach: () => Promise.resolve(),
    judge: () => Promise.reject(new Error('No judge.')),
    stage: () => document.createElement('rb-browser-stage'),
    exchange({ turn: id, events, halts = [] }) {
      if (id === undefined) return Promise.resolve(turns.length > 0 ? { turn: turns.pop() } : undefined);
      server.events.push(...events.map(({ event }) => event));
      server.heldAt = halts.map(nameOf).filter((name) => server.holds.includes(name));
      return Promise.resolve({
        stop: server.stop,
        released: halts.filter((halt) => !server.holds.includes(nameOf(halt))),
      });
    },
  }).then(() => server.events.at(-1));
  return { server, ended };
}

test('a failure is reported and held before the cleanups, and a stop runs them without asking again', async () => {
  const tidy = vi.fn();
  const { server, ended } = debug(
    (s) => {
      s.act('opens', (t) => t.after('tidy', tidy));
      s.then('checks', (t) => t.check('sum', 4, 5));
    },
    ['checks failed', 'tidy'],
  );
  await expect.poll(() => server.heldAt).toEqual(['checks failed']);
  expect(server.events.at(-1)).toMatchObject({ type: 'stepFinished', failure: { actual: 5 } });
  expect(tidy).not.toHaveBeenCalled();

  server.stop = 'Cancelled on request.';

  expect(await ended).toMatchObject({ status: 'failed' });
  expect(tidy).toHaveBeenCalledOnce();
});

test('a pause counts against neither the timeout nor the patience of a sibling that goes on polling', async () => {
  let polls = 0;
  let done = false;
  const { server, ended } = debug(
    (s) =>
      s.parallel('both', (p) => {
        p.then('polls', (t) => t.within(1500).eventually('done', true, () => ++polls > 0 && done));
        p.act('held', () => (done = true));
      }),
    ['held'],
    1500,
  );
  // A poll every 50 ms, so these outlast both limits.
  await expect.poll(() => polls, { timeout: 20_000 }).toBeGreaterThan(32);

  server.holds = [];

  expect(await ended).toMatchObject({ status: 'passed' });
});

test('a stop before a parallel step leaves it not reached, and the timeout still ends a step after a pause', async () => {
  const held = vi.fn();
  const stopped = debug((s) => s.parallel('both', (p) => p.act('held', held)), ['held']);
  await expect.poll(() => stopped.server.heldAt).toEqual(['held']);
  stopped.server.stop = 'Cancelled on request.';
  expect(await stopped.ended).toMatchObject({ status: 'cancelled' });
  expect(held).not.toHaveBeenCalled();

  const late = debug((s) => s.act('hangs', (t) => t.eventually('never', true, () => false)), [], 100);
  expect(await late.ended).toMatchObject({ failure: { kind: 'timeout' } });
});
