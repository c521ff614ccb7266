import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import type { PlanDetail } from '../../generated/records';
import { expectAccessible } from '../../testing/dom';
import { problem } from '../../testing/fake-server';
import { address, openConsole, streamingServer } from '../../testing/open-console';
import { gridPlan, ladderPlan, QUOTES } from '../../testing/plans';
import { board, summary } from '../../testing/records';

const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });

function serve(detail: PlanDetail) {
  const server = streamingServer();
  server.session.rights.push('manage');
  const runs = Array.from({ length: 25 }, (_, at) => summary({ id: `r${25 - at}` }));
  server.on('GET api/plans', () => ({ plans: [], problems: [] }));
  server.on(`GET api/plans/${detail.plan.id}`, () => detail);
  server.on(`GET api/plans/${detail.plan.id}/runs`, () => ({ total: 30, runs }));
  return server;
}

test('a grid marks what is flaky, opens a cell in the address, and follows the stream without moving the focus', async () => {
  const server = serve(gridPlan());
  const root = openConsole('plans/p1');
  const flaky = button(/YEN/);
  await expect.element(flaky).toHaveTextContent(/Quotes <b>rates<\/b>.*75% flaky 12 of 20 · 2 in flight/);
  await expect.element(page.getByText(/Counts version 1\.4\.0/)).toBeVisible();
  await expect.element(page.getByText(/no longer has "Fees\/Charges"/)).toBeVisible();
  await expectAccessible(root);

  flaky.element().focus();
  await userEvent.keyboard('{Enter}');
  await expect.element(page.getByText('1–25 of 30 runs')).toBeVisible();
  expect(address()).toMatch(/^plans\/p1\?scenario=Exchange.*&variant=YEN$/);
  expect(server.seen('GET api/plans/p1/runs')[0]?.query).toMatchObject({ scenario: QUOTES, variant: 'YEN' });

  server.on('GET api/plans/p1', () => gridPlan({ unreviewed: 4 }));
  server.openStreams[0]?.send('board', board({ plans: 7 }));
  await expect.element(page.getByRole('link', { name: 'Unreviewed 4' })).toBeVisible();
  await expect.poll(() => flaky.element().matches(':focus')).toBe(true);
});

test('the trail leads from a rung’s run back to the ladder as it was', async () => {
  const server = serve(ladderPlan());
  const root = openConsole('plans/l1');
  await button(/YEN.*failed at core/).click();
  await expectAccessible(root);
  await button(/^core/).click();
  const link = page
    .getByRole('table', { name: 'Runs of YEN on core' })
    .getByRole('row')
    .last()
    .getByRole('link')
    .first();
  await expect.element(link).toBeVisible();
  expect(server.seen('GET api/plans/l1/runs')[0]?.query).toMatchObject({ rung: 'core', variant: 'YEN' });
  link.element().scrollIntoView();
  const left = scrollY;
  expect(left).toBeGreaterThan(0);

  await link.click();
  await page.getByRole('link', { name: 'Plan', exact: true }).click();
  await expect.poll(() => link.element().matches(':focus')).toBe(true);
  expect([address(), scrollY]).toEqual(['plans/l1?variant=YEN&rung=core', left]);
});

test('Halt all and Delete ask first, and the server’s count is reported', async () => {
  const server = serve(gridPlan());
  server.on('POST api/plans/p1/halt-all', () => ({ message: 'Paused, and cancelled 2 runs.' }));
  server.on('DELETE api/plans/p1', () => undefined);
  openConsole('plans/p1?show=unreviewed');
  await button('Halt all').click();
  await expect.poll(() => button('Go back').element().matches(':focus')).toBe(true);
  expect(server.seen('POST api/plans/p1/halt-all')).toEqual([]);
  await page.getByRole('dialog').getByRole('button', { name: 'Halt all' }).click();
  await expect.element(page.getByText('Paused, and cancelled 2 runs.')).toBeVisible();
  expect(server.seen('GET api/plans/p1/runs')[0]?.query.list).toBe('unreviewed');

  await button('Delete').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Delete' }).click();
  await expect.element(page.getByText('No plans yet')).toBeVisible();
  expect(server.seen('DELETE api/plans/p1').map(({ query }) => query)).toEqual([{ revision: '1' }]);
});

test('the list leads to each plan and to its unreviewed failures', async () => {
  serve(gridPlan()).on('GET api/plans', () => ({ plans: [gridPlan().plan, ladderPlan().plan], problems: [] }));
  const root = openConsole('plans');
  const unreviewed = page.getByRole('link', { name: '3 unreviewed' }).first();
  await expect.element(unreviewed).toBeVisible();
  await expectAccessible(root);
  await unreviewed.click();
  expect(address()).toBe('plans/p1?show=unreviewed');
});

test('a button that cannot work says why', async () => {
  serve(gridPlan({ state: 'complete' })).session.rights = ['view', 'run'];
  openConsole('plans/p1');
  await expect.element(button('Top up')).toHaveAttribute('title', expect.stringContaining('Nothing is missing'));
  await button('Edit').click({ force: true });
  await expect.element(page.getByRole('alert')).toHaveTextContent('"manage" right');
});

test('an unknown plan gets the server’s answer', async () => {
  streamingServer().on('GET api/plans/x', () => problem(404, 'No plan has the id "x".'));
  openConsole('plans/x');
  await expect.element(page.getByRole('alert')).toHaveTextContent('No plan has the id "x".');
});

test('a stand-alone board says why it has no plans', async () => {
  streamingServer().session.standalone = true;
  openConsole('plans');
  await expect.element(page.getByText(/a stand-alone board has none/)).toBeVisible();
});
