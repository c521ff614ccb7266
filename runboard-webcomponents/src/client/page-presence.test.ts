import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import type { Presence } from '../generated/records';
import { FakeServer, MOUNT, setHidden } from '../testing/fake-server';
import { Api } from './api';
import { PagePresence } from './page-presence';

const ROUTE = 'POST api/runs/r1/presence';
let server: FakeServer;

beforeEach(() => {
  vi.useFakeTimers();
  server = new FakeServer();
  server.on(ROUTE, () => undefined);
});

function load(): PagePresence {
  const presence = new PagePresence(new Api(MOUNT));
  presence.start();
  onTestFinished(() => presence.stop());
  return presence;
}

const said = () => server.seen(ROUTE).map(({ body }) => body as Presence);

test('a page keeps saying that it is there, also while it is hidden', () => {
  load().own('r1');
  vi.advanceTimersByTime(6000);
  setHidden(true);
  vi.advanceTimersByTime(3000);
  setHidden(false);
  expect(said().map(({ state }) => state)).toEqual(['visible', 'visible', 'hidden', 'hidden', 'visible']);
});

test('a reloaded page takes over its runs at once, under a new id', () => {
  const first = load();
  first.own('r1');
  first.stop();
  const second = load();
  expect(second.page).not.toBe(first.page);
  expect(said()).toEqual([{ page: second.page, state: 'visible' }]);
});

test('"gone" is a page\'s last word, and a restored page is a new one', () => {
  const presence = load();
  const { page } = presence;
  presence.own('r1');
  window.dispatchEvent(new Event('pagehide'));
  document.dispatchEvent(new Event('visibilitychange'));
  window.dispatchEvent(new Event('pageshow'));
  expect(presence.page).not.toBe(page);
  expect(said()).toEqual([
    { page, state: 'gone' },
    { page: presence.page, state: 'visible' },
  ]);
});

test('a run that is over is forgotten, also by the next load', async () => {
  server.on(ROUTE, () => ({ id: 'r1', status: 'passed' }));
  const presence = load();
  presence.own('r1');
  vi.advanceTimersByTime(3000);
  await vi.waitFor(() => expect(presence.owns('r1')).toBe(false), 10_000);
  expect(load().owns('r1')).toBe(false);
});
