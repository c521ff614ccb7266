import { expect, test, vi } from 'vitest';
import type { RunEventUnion } from '../generated/records';
import { Unwind } from './failures';
import type { Declaration, StepContext } from './scenario';
import './stage';
import { runTurn } from './turn';
import { unlessAborted } from './waiting';

const never = new Promise<never>(() => undefined);

const PASSED = { type: 'attemptFinished', test: 1, willRetry: false, status: 'passed' };

function pageOf(html: string): string {
  return URL.createObjectURL(new Blob([html], { type: 'text/html' }));
}

/** Gives each step as "name status", in the order in which they ended, and the attempt's result. */
async function run(
  declaration: Declaration,
  { timeoutMillis = 60_000, cancel = new AbortController(), html = '' } = {},
) {
  const events: RunEventUnion[] = [];
  const frames = document.createElement('rb-browser-stage');
  const turn = {
    id: 1,
    test: 1,
    scenario: 'A/a',
    attempt: 1,
    module: 'a.js',
    entry: 'default',
    variant: 'euro',
    parameters: { amount: 5 },
  };
  await runTurn(
    { ...turn, timeoutMillis, cleanupTimeoutMillis: 60_000 },
    {
      modules: 'modules/',
      frames,
      urlOf: (path) => (path === '/' ? pageOf(html) : new URL(path, location.href).href),
      csrfHeaders: () => Promise.resolve({ 'X-CSRF': 'current' }),
      load: () => Promise.resolve({ default: declaration }),
      emit: (event) => events.push(event),
      secret: () => undefined,
      attach: () => Promise.resolve(),
      judge: () => Promise.reject(new Error('No judge.')),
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

test('a declaration and its steps read the variant and the values, and an undeclared one fails the step', async () => {
  const { steps, result } = await run((s) => {
    s.then(`pays in ${s.variant()}`, (t) => t.check('amount', 5, t.parameter('amount')));
    s.then('reads another', (t) => t.parameter('toString'));
  });
  expect(steps).toEqual(['pays in euro passed', 'reads another failed']);
  expect(result).toMatchObject({
    failure: { message: expect.stringContaining('"toString", but does not declare') as string },
  });
});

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
  ['a frame call that is not awaited', (s) => s.then('a', (t) => void t.frame.click('p')), 'No page is open'],
  [
    'a check behind a fetch that is not returned',
    (s) =>
      s.then(
        'a',
        (t) =>
          void t
            .fetch('/')
            .then((answer) => answer.text())
            .then((text) => t.check('body', 'x', text)),
      ),
    'body: expected "x"',
  ],
  [
    'a rejection in an async function that is not awaited',
    (s) =>
      s.then(
        'a',
        (t) =>
          void (async () => {
            await t.fetch('/');
            await t.frame.find('p');
          })(),
      ),
    'No page is open',
  ],
  ['an async block', (s) => void s.group('g', () => never as unknown as undefined), '"g" is async'],
  ['a promise in a check', (s) => s.then('a', (t) => t.checkThat('n', never, 'is there', Boolean)), 'a promise'],
  ['a then that returns false', (s) => s.then('a', () => false), 'returned false'],
  [
    'a step declared late, even if that is caught',
    (s) => s.act('a', () => expect(() => s.then('b', () => undefined)).toThrow()),
    'declared while the scenario ran',
  ],
  [
    'a check on a step that has ended, even if that is caught',
    (s) => {
      const first = s.given('a', (t) => t);
      s.then('b', async (t) => {
        const old = await t.read(first);
        expect(() => old.check('n', 1, 1)).toThrow();
      });
    },
    '"a" has ended',
  ],
  [
    'an error with an odd message',
    (s) => s.act('a', () => Promise.reject(Object.assign(new Error(), { message: { a: 1 }, stack: 1 }))),
    '{"a":1}',
  ],
  ['undefined for null', (s) => s.then('a', (t) => t.check('n', null, undefined)), 'expected null, got undefined'],
  ['other bytes', (s) => s.then('a', (t) => t.check('n', Uint8Array.of(1), Uint8Array.of(2))), 'expected [1], got [2]'],
  ['no claim', (s) => s.then('a', (t) => t.checkThat('n', 1, undefined as never, Boolean)), 't.checkThat takes'],
  ['nothing to poll', (s) => s.then('a', (t) => t.eventually('n', 1, 1 as never)), 't.eventually takes'],
  ['a wait in words', (s) => s.then('a', (t) => t.within('1s' as never)), 'not "1s"'],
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
  expect(result).toEqual(PASSED);
});

test('a rejection that the step catches does not fail it, even if it does so late', async () => {
  const { result } = await run((s) =>
    s.then('a', async (t) => {
      const found = t.frame.find('p');
      await t.fetch('/');
      await found.catch(() => undefined);
      t.check('bytes', Uint8Array.of(1), Uint8Array.of(1));
    }),
  );
  expect(result).toEqual(PASSED);
});

test('only a change on the same origin carries the CSRF header', async () => {
  const tokens: unknown[] = [];
  vi.stubGlobal('fetch', (_: string, { headers }: RequestInit) => {
    tokens.push(new Headers(headers).get('X-CSRF'));
    return Promise.resolve(new Response());
  });
  await run((s) =>
    s.act('a', async (t) => {
      await t.fetch('/a', { method: 'delete' });
      await t.fetch('/a', { method: 'POST', headers: { 'x-csrf': 'own' } });
      await t.fetch('/a');
      await t.fetch('https://other.invalid/a', { method: 'POST' });
    }),
  );
  expect(tokens).toEqual(['current', 'own', null, null]);
});

test.each(['a', 'button'])('a click on %s waits for the page that it loads', async (selector) => {
  const next = pageOf('<h1>new</h1>');
  const html = `<h1>old</h1><a href="${next}">go</a><form action="/package.json"><button>go</button></form>`;
  const { result } = await run(
    (s) =>
      s.act('a', async (t) => {
        await t.frame.open('/');
        await t.frame.click(selector);
        t.checkThat('title', t.frame.text('h1'), 'is not the old one', (title) => title !== 'old');
      }),
    { html },
  );
  expect(result).toEqual(PASSED);
});

test('the frame refuses what a person could not do, and says why', async () => {
  const html = `<button hidden></button><input readonly><input type="checkbox"><select><option>1<option>2</select>`;
  const why = (call: Promise<void>) =>
    call.then(
      () => 'done',
      (error: unknown) => (error as Error).message,
    );
  let answers: string[] = [];
  const tryAll = async ({ frame }: StepContext) => {
    await frame.open('/');
    const calls = [
      frame.click('button'),
      frame.fill('[readonly]', 'a'),
      frame.fill('[type]', 'on'),
      frame.fill('select', 2),
    ];
    answers = await Promise.all(calls.map(why));
  };
  await run((s) => s.act('a', tryAll), { html });
  expect(answers.join('|')).toMatch(/is hidden.*\|.*is read-only.*\|.*checkbox.*t.frame.click.*\|done$/);
});
