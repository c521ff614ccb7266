import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { RunStore } from '../model/run-store';
import { FakeServer, MOUNT, news, problem, setHidden } from '../testing/fake-server';
import { attempt, board, changes, testCase } from '../testing/records';
import { Api } from './api';
import { Feed } from './feed';

let server: FakeServer;
let feed: Feed;
let store: RunStore;

beforeEach(() => {
  vi.useFakeTimers();
  server = new FakeServer();
  server.on('GET api/news', ({ query }) =>
    query.after
      ? news(undefined, changes([testCase(2, 'b')], { cursor: 9 }))
      : news(board(), changes([testCase(1, 'a')], { cursor: 5, reset: true, more: true })),
  );
  store = new RunStore();
  feed = new Feed(new Api(MOUNT));
  feed.watch({ id: 'r1', store });
  feed.start();
});

afterEach(() => feed.stop());

const stream = () => server.streams.at(-1);
const connectionBecomes = (connection: string) => vi.waitFor(() => expect(feed.connection).toBe(connection), 10_000);

test('a broken stream is opened again from the cursors that it reached', async () => {
  store.open(1);
  stream()?.send('changes', changes([testCase(1, 'a')], { cursor: 5 }));
  stream()?.send('changes', changes([attempt()], { test: 1, cursor: 4 }));
  expect(feed.connection).toBe('live');
  stream()?.fail();
  await vi.advanceTimersByTimeAsync(250);
  expect(server.openStreams.map(({ query }) => query)).toEqual([{ run: 'r1', after: '5', test: '1', testAfter: '4' }]);
});

test('a stream that falls silent is replaced', async () => {
  stream()?.send('ping', {});
  await vi.advanceTimersByTimeAsync(12_500);
  expect(server.streams.map(({ closed }) => closed)).toEqual([true, false]);
});

test('a refused stream gives way to polling, through every page', async () => {
  stream()?.fail();
  await connectionBecomes('polling');
  await vi.waitFor(() => expect(store.outline.allTests.map(({ name }) => name)).toEqual(['a', 'b']), 10_000);
  expect(server.requests.map(({ query }) => query)).toEqual([{ run: 'r1' }, { run: 'r1', after: '5', board: 'tag' }]);
  expect(feed.board).toEqual(board());
});

test('a server that holds polls is asked again without rest, even when nothing runs', async () => {
  server.on('GET api/news', () => ({ ...news(board()), holds: true }));
  stream()?.fail();
  await connectionBecomes('polling');
  await vi.advanceTimersByTimeAsync(33);
  expect(server.requests.length).toBeGreaterThan(1);
});

test('a poll that is cut off after its headers is a lost connection', async () => {
  server.on('GET api/news', () => new Response('', { headers: { 'Content-Type': 'application/json' } }));
  stream()?.fail();
  await connectionBecomes('disconnected');
  expect(feed.problem).toBe('The application does not answer. Check that it is running.');
});

test('a buffered stream gives way to polling, which stops when a later stream flows', async () => {
  await vi.advanceTimersByTimeAsync(2000);
  await connectionBecomes('polling');
  server.onStream = (later) => later.send('ping', {});
  await vi.advanceTimersByTimeAsync(30_000);
  expect(feed.connection).toBe('live');
  const asked = server.requests.length;
  await vi.advanceTimersByTimeAsync(10_000);
  expect(server.requests).toHaveLength(asked);
});

test('a stream that keeps being refused is tried less and less often', async () => {
  server.onStream = (later) => later.fail();
  stream()?.fail();
  await vi.advanceTimersByTimeAsync(60_000);
  expect(server.streams).toHaveLength(5);
});

test('while polling, another test is fetched at once', async () => {
  stream()?.fail();
  await connectionBecomes('polling');
  store.open(2);
  const asked = server.requests.length;
  feed.watch({ id: 'r1', store });
  expect(server.requests.length).toBeGreaterThan(asked);
  await vi.waitFor(() => expect(server.requests.map(({ query }) => query.test)).toContain('2'), 10_000);
});

test('a server that goes away is reported, and streamed from again when it is back', async () => {
  server.down = true;
  stream()?.fail();
  await connectionBecomes('disconnected');
  server.down = false;
  server.onStream = (later) => later.send('ping', {});
  await vi.advanceTimersByTimeAsync(3000);
  await connectionBecomes('live');
  expect(feed.problem).toBeUndefined();
});

test("an unknown run is the run's problem, not the connection's", async () => {
  server.on('GET api/news', ({ query }) => (query.run ? problem(404, 'There is no run r1.') : news(board())));
  stream()?.fail();
  await connectionBecomes('polling');
  expect(store.problem).toBe('There is no run r1.');
});

test('a hidden tab lets go of the stream, and catches up when it is visible', () => {
  stream()?.send('changes', changes([], { cursor: 5 }));
  setHidden(true);
  expect(server.openStreams).toEqual([]);
  setHidden(false);
  expect(server.openStreams.map(({ query }) => query.after)).toEqual(['5']);
});
