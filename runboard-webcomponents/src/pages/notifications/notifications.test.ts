import { expect, test, vi } from 'vitest';
import { page } from 'vitest/browser';
import { ConsoleClient } from '../../client/console-client';
import type { Notification } from '../../generated/records';
import { expectAccessible } from '../../testing/dom';
import { FakeServer, MOUNT, setHidden } from '../../testing/fake-server';
import { openConsole, streamingServer } from '../../testing/open-console';
import { board } from '../../testing/records';
import { planRunsEnded, runEnded } from '../../testing/reviews';
import { fold, newsText } from '../../view/news';
import { BrowserNotifier } from './browser-notifier';

/** The notifications that the server has, each numbered by its place. */
function serve(server: FakeServer, posted: Notification[]): Notification[] {
  server.on('GET api/notifications', ({ query }) => ({
    notifications: posted.slice(Number(query.after)),
    cursor: posted.length,
    incomplete: false,
  }));
  return posted;
}

const toasts = () => page.getByRole('list', { name: 'Latest news' }).getByRole('listitem');

test('the page tells what came after it opened, also while it was away, but not of the run in view', async () => {
  const some = { notified: 1 };
  const server = streamingServer(some);
  server.session.boards = [{ name: 'staging', url: 'https://staging.example/test-runs' }];
  const posted = serve(server, [runEnded({ id: 'old', suite: 'old' })]);
  const element = openConsole('runs/r1');
  await expect.element(page.getByRole('region', { name: 'Failure' })).toBeVisible();
  expect(server.seen('GET api/notifications')).toEqual([]);

  setHidden(true);
  some.notified = posted.push(runEnded({ id: 'r1' }), runEnded({ id: 'r2', status: 'failed', firstFailure: '<i>' }));
  setHidden(false);
  await expect.element(toasts()).toHaveTextContent('Run failed: bank <i>');
  for (const half of [planRunsEnded(50), planRunsEnded(50)]) {
    const notified = posted.push(...half);
    server.openStreams[0]?.send('board', board({ notified }));
    await expect.element(toasts().last()).toHaveTextContent(`${notified - 3} runs of Find the flaky ended`);
  }
  expect(toasts().elements()).toHaveLength(2);
  await expectAccessible(element.shadowRoot?.querySelector('rb-notifications') ?? element);

  await page.getByRole('button', { name: 'Notifications, 2 new' }).click();
  await expect.element(page.getByRole('group', { name: 'Notifications' })).toHaveTextContent('90 passed, 10 failed');
  await expect.element(toasts()).not.toBeInTheDocument();
  await expect
    .element(page.getByRole('link', { name: 'staging' }))
    .toHaveAttribute('href', 'https://staging.example/test-runs');
});

test('a burst is one line whether it comes at once or one by one, and a failed publish keeps its own', () => {
  const burst = Array.from({ length: 20 }, (_, index) => runEnded({ id: `r${index}` }));
  const unpublished: Notification = { ...runEnded(), kind: 'publishFailed', problem: 'The disk is full.' };
  expect(fold([], [...burst, unpublished], 0).map(newsText)).toEqual([
    { title: 'Not published: bank', detail: 'The disk is full.' },
    { title: '20 runs ended', detail: '20 passed' },
  ]);
  const trickled = burst.reduce((lines, each, at) => fold(lines, [each], at), fold([], [], 0));
  expect(trickled.map(({ total }) => total)).toEqual([17, 1, 1, 1]);
});

test('the browser is asked only on request, and of two hidden tabs one tells what no tab has shown', async () => {
  const shown: string[] = [];
  const requestPermission = vi.fn(() => (Shown.permission = 'granted'));
  class Shown extends EventTarget {
    static permission = 'default';
    static requestPermission = requestPermission;
    constructor(title: string) {
      super();
      shown.push(title);
    }
  }
  vi.stubGlobal('Notification', Shown);
  const server = new FakeServer();
  const posted = serve(server, [runEnded({ suite: 'seen' })]);
  const tabOf = (seen: number) => new BrowserNotifier(new ConsoleClient(MOUNT), () => seen);
  const [one, other, inView] = [tabOf(0), tabOf(0), tabOf(1)];
  one.start();
  other.start();
  expect(requestPermission).not.toHaveBeenCalled();
  await one.choose(true);
  inView.markSeen();
  expect(server.seen('GET api/notifications')).toEqual([]);

  posted.push(runEnded({ suite: 'till' }));
  await vi.waitUntil(() => {
    setHidden(true);
    return server.seen('GET api/notifications').length > 2;
  });
  one.stop();
  other.stop();
  expect(shown).toEqual(['Run passed: till']);
});
