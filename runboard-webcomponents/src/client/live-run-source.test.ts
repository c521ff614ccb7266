import { afterEach, beforeEach, expect, test } from 'vitest';
import type { Changes, OutlineChunk, TestCase } from '../generated/records';
import { FakeServer, MOUNT, problem } from '../testing/fake-server';
import { attempt, changes, group, summary, testCase } from '../testing/records';
import { ConsoleClient } from './console-client';
import { LiveRunSource } from './live-run-source';

const STARTS = [10, 20, 30, 40];
const nothing = [null, null];

/** Two tests from this id on, as the server writes them. */
function chunk(first: number, head?: OutlineChunk['head']): unknown {
  const tests = {
    id: [first, 5],
    group: [-1, null],
    identity: ['A/a', 'b'],
    name: ['a', 'b'],
    description: nothing,
    tags: [['slow'], []],
    outcome: ['failed', 'running'],
    attempts: [2, 1],
    startedAt: [1000, 30],
    millis: [25, null],
    message: ['expected 70', null],
    errorType: ['AssertionError', null],
  };
  return { head, entities: [group(-1, 'A')], tests };
}

let server: FakeServer;
let client: ConsoleClient;
let source: LiveRunSource;
let broken: string | undefined;

beforeEach(() => {
  broken = undefined;
  server = new FakeServer();
  server.on('GET api/runs/r1/outline', ({ query }) => {
    if (query.chunk === broken) return problem(503, 'The log cannot be read.');
    const head = { summary: summary(), cursor: 50, starts: STARTS };
    return query.chunk === '0' ? chunk(10, head) : chunk(10 * Number(query.chunk));
  });
  client = new ConsoleClient(MOUNT, 'runs/r1');
  source = new LiveRunSource(client, 'r1');
  client.connect();
});

afterEach(() => {
  source.disconnect();
  client.disconnect();
});

const chunksAsked = () => server.seen('GET api/runs/r1/outline').map(({ query }) => query.chunk);
const completion = () => expect.poll(() => source.store.outline.complete).toBe(true);

test('the first chunk is asked for beside the session, and shown before the others are', async () => {
  expect(chunksAsked()).toEqual(['0']);
  const shown: unknown[] = [];
  source.store.subscribe(() => {
    const { outline } = source.store;
    if (outline.loaded) shown.push([outline.allTests.length, outline.complete, chunksAsked().length]);
  });
  source.connect();
  await completion();
  expect(shown[0]).toEqual([2, false, 1]);
  expect(chunksAsked()).toEqual(['0', '1', '2', '3', '4']);
  expect(source.store.outline.allTests.map(({ id }) => id)).toEqual([10, 15, 20, 25, 30, 35, 40, 45]);
  expect(server.openStreams.map(({ query }) => query)).toEqual([{ run: 'r1', after: '50' }]);
});

test('columns become the tests that they stand for', async () => {
  source.connect();
  await completion();
  const failure = { outcome: 'failed', message: 'expected 70', errorType: 'AssertionError', attempts: 2 } as const;
  expect(source.store.outline.allTests.slice(2, 4)).toEqual<TestCase[]>([
    testCase(20, 'a', { ...failure, group: -1, identity: 'A/a', tags: ['slow'], startedAt: 1000, endedAt: 1025 }),
    testCase(25, 'b', { identity: 'b', outcome: 'running', startedAt: 1030 }),
  ]);
});

test('a chunk does not overwrite what the stream has brought in the meantime', async () => {
  server.onStream = (stream) => stream.send('changes', changes([testCase(45, 'b')], { cursor: 60 }));
  source.connect();
  await completion();
  expect(source.store.outline.tests.get(45)?.outcome).toBe('passed');
});

test("the open test's chunk comes ahead of the others", async () => {
  source.openTest(35);
  source.connect();
  await completion();
  expect(chunksAsked()).toEqual(['0', '3', '1', '2', '4']);
});

test('a test that is opened at the start is read at once, and the stream goes on from there', async () => {
  server.on('GET api/runs/r1/changes', () => changes([attempt()], { test: 10, cursor: 48, reset: true }));
  source.connect(() => source.openTest(10));
  await expect
    .poll(() => server.openStreams.map(({ query }) => query))
    .toEqual([{ run: 'r1', after: '50', test: '10', testAfter: '48' }]);
  expect(source.store.detail?.attempts).toEqual([attempt()]);
});

test('while another test is read the old stream stays, and the answer does not undo what that brought', async () => {
  let answer: (changes: Changes) => void = () => undefined;
  server.on('GET api/runs/r1/changes', () => new Promise((resolve) => (answer = resolve)));
  source.connect();
  await completion();
  source.openTest(10);
  server.openStreams[0]?.send('changes', changes([], { cursor: 60, summary: summary({ status: 'failed' }) }));
  answer(changes([attempt()], { test: 10, cursor: 55, reset: true, summary: summary({ status: 'running' }) }));
  await expect
    .poll(() => server.openStreams.map(({ query }) => query))
    .toEqual([{ run: 'r1', after: '60', test: '10', testAfter: '55' }]);
  expect(source.store.summary?.status).toBe('failed');
});

test('when a chunk cannot be had, the outline comes as changes from the start', async () => {
  broken = '2';
  server.onStream = (stream) => {
    if (stream.query.run && !stream.query.after) stream.send('changes', changes([testCase(7, 'c')], { reset: true }));
  };
  source.connect();
  await completion();
  expect(source.store.outline.allTests.map(({ name }) => name)).toEqual(['c']);
});
