import { expect, test } from 'vitest';
import { page, userEvent, type Locator } from 'vitest/browser';
import { ConsoleClient } from '../../client/console-client';
import type { Review, ReviewRequest, Standing } from '../../generated/records';
import { expectAccessible, show } from '../../testing/dom';
import { failedTransfer } from '../../testing/failed-transfer';
import { FakeServer, MOUNT, problem } from '../../testing/fake-server';
import { address, openConsole, streamingServer } from '../../testing/open-console';
import { changes, summary } from '../../testing/records';
import { review, standing } from '../../testing/reviews';
import './run-review';

const button = (name: string) => page.getByRole('button', { name, exact: true });
const expectFocusOn = (target: Locator) => expect.poll(() => target.query()?.matches(':focus')).toBe(true);
const failed = (some: Partial<Standing> = {}) => summary({ status: 'failed', endedAt: 5, standing: standing(some) });

async function showLine(server: FakeServer, some: Partial<Standing> = {}) {
  const client = new ConsoleClient(MOUNT);
  await client.api.openSession();
  const stored: Review[] = [some.review ?? some.lapsed ?? []].flat();
  server.on('GET api/runs/r1/reviews', () => ({ reviews: stored }));
  return { stored, element: show('rb-run-review', { client, run: failed(some) }) };
}

test('a run is reviewed from the keyboard, shows the review live, and leads back to its list', async () => {
  const server = streamingServer();
  server.session.rights.push('manage');
  server.on('PUT api/runs/r1/review', () => failed());
  const tell = (some: Partial<Standing>) => {
    const told = { ...failedTransfer.summary, standing: standing(some) };
    for (const stream of server.openStreams) stream.send('changes', changes([], { summary: told, reset: false }));
  };
  openConsole('runs/r1?from=history%2Funreviewed');
  await expect.element(page.getByRole('region', { name: 'Failure' })).toBeVisible();
  tell({});
  await button('Review').click();
  await expectFocusOn(page.getByRole('radio', { name: 'product bug' }));
  await userEvent.keyboard('{ArrowRight}{Tab}np{Tab}Bob{Enter}');

  await expectFocusOn(page.getByRole('link', { name: 'Back to History' }));
  expect(server.seen('PUT api/runs/r1/review').map(({ body }) => body)).toMatchObject([
    { verdict: 'testBug', note: 'np', name: 'Bob', revision: 0 },
  ]);
  expect(localStorage.getItem('runboard:name')).toBe('Bob');
  tell({ review: review({ by: 'Bob', selfGiven: true, note: '<b>np</b>' }) });
  await expect.element(page.getByText(/Bob \(self-given\).*<b>np<\/b>/)).toBeVisible();
  await userEvent.keyboard('{Enter}');
  expect(address()).toBe('history/unreviewed');
});

test('when another review came first, both are shown, the draft stays, and replacing takes a second click', async () => {
  const server = new FakeServer();
  server.session = { ...server.session, user: 'bob', rights: ['view', 'manage'] };
  const { stored, element } = await showLine(server);
  server.on('PUT api/runs/r1/review', ({ body }) =>
    (body as ReviewRequest).revision === stored.length ? failed() : problem(409, 'Stale.'),
  );
  await button('Review').click();
  await page.getByRole('radio', { name: 'flaky' }).click();
  await page.getByLabelText('Note').fill('Passes alone');
  await userEvent.keyboard('{Escape}');
  stored.push(review());
  element.run = failed({ review: review() });
  await button('Edit review').click();
  await button('Save review').click();

  await expect.element(page.getByRole('alert')).toHaveTextContent('Alice reviewed this run while you were writing');
  await expect.element(page.getByRole('listitem')).toHaveTextContent(review().note);
  await expect.element(page.getByLabelText('Note')).toHaveValue('Passes alone');
  await expectAccessible(element);
  await button('Replace with mine').click();
  await expectFocusOn(button('Edit review'));
  expect(server.seen('PUT api/runs/r1/review').map(({ body }) => body)).toEqual(
    [0, 1].map((revision) => ({ verdict: 'flaky', note: 'Passes alone', revision, endedAt: 5 })),
  );
});

test('a viewer reads a review that is out of date, and is told what reviewing needs', async () => {
  await showLine(new FakeServer(), { lapsed: review() });
  await expect.element(page.getByText('review out of date')).toBeVisible();
  await button('Read reviews').click();
  await expect.element(page.getByRole('listitem')).toHaveTextContent(review().note);
  await expect.element(page.getByText('needs the "manage" right')).toBeVisible();
});
