import { expect, test } from 'vitest';
import type { RunEventUnion } from '../generated/records';
import { Unwind } from './failures';
import type { Declaration } from './scenario';
import './stage';
import { runTurn } from './turn';
import { unlessAborted } from './waiting';

const never = new Promise<never>(() => undefined);

/** Gives each step as "name status", in the order in which they ended, and the attempt's result. */
async function run(
  declaration: Declaration,
  { timeoutMillis = 60_000, cancel = new AbortController(), html = '' } = {},
) {
  const events: RunEventUnion[] = [];
  const frames = document.createElement('rb-browser-stage');
  const turn = { id: 1, test: 1, scenario: 'A/a', attempt: 1, module: 'a.js', entry: 'default' };
  await runTurn(
    { ...turn, timeoutMillis, cleanupTimeoutMillis: 60_000 },
    {
      modules: 'modules/',
      frames,
      urlOf: () => URL.createObjectURL(new Blob([html], { type: 'text/html' })),
      load: () => Promise.resolve({ default: declaration }),
      emit: (event) => events.push(event),
      secret: () => undefined,
    },
    cancel.signal,
  );
  frames.close();
  const names = new Map(events.flatMap((each) => (each.type === 'stepDeclared' ? [[each.step, each.name]] : [])));
  const steps = events.flatMap((each) =>
    each.type === 'stepFinished' ? `${names.get(each.step)} ${each.status}` : [],
  );
  return { steps, result: events.at(-1) };
}

test('after a failure the rest is not reached, and cleanups run newest first even if one fails', async () => {
  const { steps, result } = await run((s) => {
    s.act('a', (t) => {
      t.after('older', () => undefined);
      t.after('newer', () => Promise.reject(new Error('second failure')));
      t.check('total', 30, 29);
    });
    s.group('g', (g) => g.then('b', () => undefined));
  });
  expect(steps).toEqual(['a failed', 'g notReached', 'b notReached', 'newer failed', 'older passed']);
  expect(result).toMatchObject({ status: 'failed', failure: { message: 'total: expected 30, got 29' } });
});

test.each<[string, Declaration, string]>([
  ['a forgotten await', (s) => s.then('a', (t) => void t.within(60).eventually('n', 1, () => 2)), 'n: expected 1'],
  ['an async predicate', (s) => s.then('a', (t) => t.checkThat('n', 1, 'is 2', (() => never) as never)), 'is 2'],
  [
    'a thrown string',
    (s) =>
      s.act('a', () => {
        throw 'oops' as unknown as Error;
      }),
    'Threw "oops"',
  ],
  ['no steps', () => undefined, 'declares no steps'],
  ['nothing but an empty loop', (s) => s.loop('l', [], () => undefined), 'declares no steps'],
  ['the outer s inside a block', (s) => void s.parallel('p', () => s.act('a', () => undefined)), 'own parameter'],
  [
    'an unread handle',
    (s) => {
      const value = s.given('a', () => null);
      s.then('b', (t) => t.checkThat('value', value, 'is there', Boolean));
    },
    't.read',
  ],
  [
    'a failed check that is caught',
    (s) =>
      s.then('a', (t) =>
        Promise.resolve()
          .then(() => t.check('n', 1, 2))
          .catch(() => undefined),
      ),
    'n: expected 1, got 2',
  ],
])('%s cannot pass', async (_, declaration, message) => {
  const { result } = await run(declaration);
  expect(result).toMatchObject({ status: 'failed', failure: { message: expect.stringContaining(message) as string } });
});

test('a reader of a failed sibling is not reached', async () => {
  const { steps } = await run((s) =>
    s.parallel('p', (p) => {
      const broken = p.given('a', () => Promise.reject(new Error('no')));
      p.then('b', (t) => t.read(broken));
    }),
  );
  expect(steps).toEqual(['a failed', 'b notReached', 'p failed']);
});

test('a skip ends the scenario and still cleans up', async () => {
  const { steps, result } = await run((s) => s.act('a', (t) => t.skip(t.cleanUp('no data', () => undefined))));
  expect(steps).toEqual(['a skipped', 'clean up: a passed']);
  expect(result).toMatchObject({ status: 'skipped', reason: 'no data' });
});

test('a cancel stops the step, and cleans up what it made just after', async () => {
  const cancel = new AbortController();
  const { steps, result } = await run(
    (s) => {
      s.act('a', async (t) => {
        cancel.abort(new Unwind('Cancelled.'));
        t.cleanUp(await Promise.resolve('account'), () => undefined);
      });
      s.then('b', () => undefined);
    },
    { cancel },
  );
  expect(steps).toEqual(['a cancelled', 'b notReached', 'clean up: a passed']);
  expect(result).toMatchObject({ status: 'cancelled', reason: 'Cancelled.' });
});

test('a timeout fails a step that heeds its signal, and leaves behind one that does not', async () => {
  const { steps, result } = await run(
    (s) =>
      s.parallel('p', (p) => {
        p.act('heeds', (t) => unlessAborted(never, t.signal));
        p.act('deaf', () => never);
      }),
    { timeoutMillis: 300 },
  );
  expect(steps).toEqual(['heeds failed', 'deaf stuck', 'p failed']);
  expect(result).toMatchObject({ status: 'failed', failure: { kind: 'timeout' } });
});

test('the frame waits for a control to be usable, and fires the events that a person would', async () => {
  const html = `<input oninput="setTimeout(() => (b.disabled = false), 120)">
    <button id="b" disabled onclick="p.textContent = ' Hello ' + document.querySelector('input').value"></button><p id="p">`;
  const { result } = await run(
    (s) =>
      s.act('a', async (t) => {
        await t.frame.open('/');
        await t.frame.fill('input', 'Alice');
        await t.frame.click('button');
        t.check('texts', ['Hello Alice', null], [t.frame.text('p'), t.frame.text('h1')]);
      }),
    { html },
  );
  expect(result).toMatchObject({ status: 'passed' });
});
