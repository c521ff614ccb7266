import { expect, test } from 'vitest';
import type { BrowserFile, BrowserTurn, JudgeAnswer, RunEventUnion } from '../generated/records';
import type { Declaration } from './scenario';
import './stage';
import { pause } from './waiting';
import { work, type Desk } from './worker';

const PAGE = `<style>body { margin: 0; background: #00f } div { height: 100px; background: var(--tone) }
  :root { --tone: #f00 } input:checked + div { background: #0f0 } input { position: absolute; right: 0 }</style>
  <input type="checkbox" @click="x"><div title="a &amp; b &lt; &#1;"></div><svg width="9" height="9"><rect width="9" height="9"/></svg>`;

const NO: JudgeAnswer = {
  judgement: { rubric: 'r', text: 't', reasoning: 'Curt.', model: 'm' },
  failure: { kind: 'assertion', message: 'The judge said no: Curt.' },
};

/** Runs one turn against a slow server, and gives all that it heard in order. */
async function run(declaration: Declaration, server: Partial<Desk> = {}) {
  const limits = { timeoutMillis: 60_000, cleanupTimeoutMillis: 60_000 };
  const turns: BrowserTurn[] = [
    { id: 1, test: 1, scenario: 'A/a', attempt: 1, module: 'a.js', entry: 'default', parameters: {}, ...limits },
  ];
  const heard: string[] = [];
  const events: RunEventUnion[] = [];
  const files: Omit<BrowserFile, 'ticket' | 'page'>[] = [];
  await work({
    modules: 'modules/',
    urlOf: () => URL.createObjectURL(new Blob([PAGE], { type: 'text/html' })),
    csrfHeaders: () => Promise.resolve({}),
    load: () => Promise.resolve({ default: declaration }),
    stage: () => document.createElement('rb-browser-stage'),
    attach: (file) => Promise.resolve(void (heard.push(`file ${file.name}`), files.push(file))),
    judge: () => Promise.resolve((heard.push('judge'), NO)),
    async exchange(report) {
      if (report.turn === undefined) return turns.length > 0 ? { turn: turns.pop() } : undefined;
      await pause(20);
      heard.push(...report.secrets.map((secret) => `secret ${secret}`));
      events.push(...report.events.map(({ event }) => event));
      return {};
    },
    ...server,
  });
  return { heard, events, files, result: events.at(-1) };
}

async function colourAt(file: { base64: string } | undefined, x: number, y: number) {
  const picture = await createImageBitmap(await (await fetch(`data:image/png;base64,${file?.base64}`)).blob());
  const pen = new OffscreenCanvas(picture.width, picture.height).getContext('2d');
  pen?.drawImage(picture, 0, 0);
  return pen?.getImageData(x, y, 1, 1).data.slice(0, 3).join();
}

test('the server has a secret before any file or text that may hold it', async () => {
  const { heard, result } = await run((s) =>
    s.then('a', async (t) => {
      await t.attach('first', 'text/plain', t.secret('one'));
      t.log('a batch is on its way');
      await pause(5);
      await t.softly().judge('r', t.secret('two'));
      await t.attach('after a soft no', 'text/plain', '');
    }),
  );

  expect(heard).toEqual(['secret one', 'file first', 'secret two', 'judge', 'file after a soft no']);
  expect(result).toMatchObject({ status: 'failed', failure: { message: 'The judge said no: Curt.' } });
});

test.each<[string, Declaration, Partial<Desk>, string]>([
  ['a forgotten await', (s) => s.then('a', (t) => void t.judge('r', 't')), {}, 'said no'],
  ['a caught no', (s) => s.then('a', (t) => t.judge('r', 't').catch(() => undefined)), {}, 'said no'],
  ['a text that is none', (s) => s.then('a', (t) => t.judge('r', null as never)), {}, 'not string and null'],
  [
    'a server that is away',
    (s) => s.then('a', (t) => t.judge('r', 't')),
    { judge: () => Promise.reject(new Error('Away.')) },
    'could not be asked: Away.',
  ],
])('a judged check does not pass with %s', async (_, declaration, server, message) => {
  const { result } = await run(declaration, server);
  expect(result).toMatchObject({ status: 'failed', failure: { message: expect.stringContaining(message) as string } });
});

test('a file that does not arrive is said on its step, which passes', async () => {
  const { events, result } = await run(
    (s) =>
      s.act('a', async (t) => {
        await t.attach('lost', 'text/plain', 'text');
        await t.attach('odd', 'text/plain', {} as never);
        await t.frame.screenshot();
      }),
    { attach: () => Promise.reject(new Error('Away.')) },
  );

  expect(events.flatMap((event) => (event.type === 'logged' ? event.text : []))).toEqual([
    'The attachment "lost" was not kept: Away.',
    'The attachment "odd" was not kept: t.attach takes a Blob or text.',
    expect.stringContaining('No page of the application is open'),
  ]);
  expect(result).toMatchObject({ status: 'passed' });
});

test('each step gets a drawing of the page as it left it, the failed one too, and a cleanup none', async () => {
  const { files } = await run((s) => {
    s.setUp('opens', async (t) => {
      t.frame.screenshotEachStep();
      t.after('tidy', () => undefined);
      await t.frame.open('/');
    });
    s.then('fails', async (t) => {
      await t.frame.click('input');
      t.check('n', 1, 2);
    });
  });

  expect(files.map(({ step }) => step)).toEqual([1, 2]);
  expect(await colourAt(files[0], 50, 50)).toBe('255,0,0');
  expect(await colourAt(files[1], 50, 50)).toBe('0,255,0');
  expect(await colourAt(files[1], 50, 600)).toBe('0,0,255');
});
