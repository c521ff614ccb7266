import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import type { EntityUnion, Failure } from '../../generated/records';
import { expectAccessible, show } from '../../testing/dom';
import { cases, plainOutline, plainSuite, type PlainTest } from '../../testing/plain-suite';
import { attempt, ATTEMPT, changes, summary } from '../../testing/records';
import './run-view';

const failure: Failure = {
  kind: 'assertion',
  message: 'Expected 30',
  stack: 'Error\n\tat org.junit.Assert.fail\n\tat shop.CartTest.totals',
  parts: [
    { kind: 'text', lines: 1 },
    { kind: 'framework', lines: 1 },
    { kind: 'own', lines: 1 },
  ],
};
const owner = { attempt: ATTEMPT, at: 0 };
const detail: EntityUnion[] = [
  attempt({ status: 'failed', failure }),
  { entity: 'log', id: 11, ...owner, text: '\x1b[31mno stock\x1b[0m', stream: 'err' },
  { entity: 'note', id: 12, ...owner, label: 'basket', value: 'b-7' },
  { entity: 'attachment', id: 13, ...owner, name: 'cart.csv', size: 2048, file: 'a.csv' },
];
const tests: PlainTest[] = [
  ['shop/CartTest/totals', { outcome: 'failed', message: failure.message }],
  ['shop/PayTest/declines'],
  ['shop/PayTest/accepts'],
];
const selected = page.getByRole('treeitem', { selected: true });
const button = (name: string) => page.getByRole('button', { name, exact: true });

test("a plain test's failure shows with no click, with what it left and no timeline", async () => {
  const source = Object.assign(plainSuite(tests, { 1: detail }), { attachmentUrl: (file: string) => `/files/${file}` });
  const view = show('rb-run-view', { source });
  await expect.element(selected).toHaveTextContent('totals Expected 30');
  await expect.element(page.getByText('at shop.CartTest.totals')).toBeVisible();
  await expect.element(page.getByText('at org.junit.Assert.fail')).not.toBeVisible();
  await expect.element(page.getByText('no stock', { exact: true })).toHaveClass('err');
  await expect.element(page.getByRole('region', { name: 'Reports' })).toHaveTextContent('b-7');
  await expect.element(page.getByRole('link', { name: 'cart.csv' })).toHaveAttribute('href', '/files/a.csv');
  await expect.element(page.getByText(/steps/)).not.toBeInTheDocument();
  await expectAccessible(view);
});

test("keys zoom and open a test's page, and with no addresses the breadcrumb leads back", async () => {
  const view = show('rb-run-view', { source: plainSuite(tests, { 1: detail }) });
  await page.getByRole('treeitem', { name: 'accepts' }).click();
  await userEvent.keyboard('z');
  await expect.element(button('0 failed')).toBeVisible();
  await userEvent.keyboard('{End}{Enter}');
  await expect.element(page.getByRole('heading', { level: 1 })).toHaveTextContent('accepts');
  await button('shop').click();
  await expect.poll(() => page.getByRole('tree').query()?.matches(':focus')).toBe(true);
  expect(view.choice).toEqual({ in: ['shop'], test: 3 });
});

test('a large run that passed opens folded, and a search unfolds its matches', async () => {
  show('rb-run-view', { source: plainSuite([...cases('shop/CartTest', 60), ...cases('shop/PayTest', 60)]) });
  const rows = () => page.getByRole('treeitem').elements().length;
  await expect.poll(rows).toBe(3);
  await button('Fold all').click();
  await expect.poll(rows).toBe(1);
  await page.getByRole('searchbox').fill('pay 59');
  await expect.element(selected).toHaveTextContent('case 59');
  await expect.element(page.getByText('1 match')).toBeVisible();
});

test('Go to running zooms out, and following goes on past a failure', async () => {
  const source = plainSuite([...tests, ['api/PingTest/pongs', { outcome: 'running' }]]);
  const view = show('rb-run-view', { source, choice: { in: ['shop'], status: 'failed' } });
  await button('Go to running').click();
  await expect.element(selected).toHaveTextContent('pongs');
  expect(view.choice).toEqual({ test: 4 });
  await button('Follow').click();
  source.changeOutline(plainOutline([...tests, ['api/PingTest/pongs'], ['api/next', { outcome: 'running' }]]).outline);
  await expect.element(selected).toHaveTextContent('next');
});

test('results that unfold a group above, or finish the one being read, leave the rows where they are', async () => {
  const suite = (early: PlainTest, late: PlainTest) => [early, ...cases('A', 50), ...cases('B', 90), late];
  const source = plainSuite(suite(['A/early'], ['B/late', { outcome: 'running' }]));
  show('rb-run-view', { source, choice: { test: 55 } });
  const top = () => selected.element().getBoundingClientRect().top;
  await expect.element(selected).toHaveTextContent('case 3');
  const before = top();
  source.changeOutline(plainOutline(suite(['A/early', { outcome: 'failed' }], ['B/late'])).outline);
  await expect.poll(() => page.getByRole('tree').element().scrollTop).toBe(51 * 30);
  expect(top()).toBe(before);
});

test('a lost lane names the test that it was in, and counts attempts once a test was retried', async () => {
  const source = plainSuite([...tests, ['api/PingTest/pongs', { outcome: 'noResult' }]]);
  const lane = { entity: 'lane' as const, id: -10, name: 'fork 1', openedAt: 0, finished: 4 };
  source.changeOutline([{ ...lane, lost: 'its process ended', running: [4] }]);
  show('rb-run-view', { source });
  const lanes = page.getByRole('list', { name: 'Lanes' });
  await expect.element(lanes).toHaveTextContent('last seen in PingTest › pongs 4 done');
  source.store.apply(changes([], { summary: summary({ ...source.store.summary, retries: 1 }) }));
  await expect.element(lanes).toHaveTextContent('4 attempts');
});

test('lanes say what they run, why one was lost and where one is stuck', async () => {
  const source = plainSuite([...tests, ['api/PingTest/pongs', { outcome: 'running' }]]);
  const lane = { entity: 'lane' as const, openedAt: 0, finished: 1, running: [] };
  source.changeOutline([
    { ...lane, id: -10, name: 'fork 1', lost: 'its process ended', errorTail: 'Out of <memory>' },
    { ...lane, id: -11, name: 'fork 2', stalledTest: 4, stalledAt: 'at Socket.read', peakMemory: 3 << 20 },
  ]);
  const view = show('rb-run-view', { source });
  await page.getByText('Where it is stuck').click();
  for (const text of ['lost: its process ended', 'Out of <memory>', 'at Socket.read', 'peak memory 3.0 MB']) {
    await expect.element(page.getByText(text)).toBeVisible();
  }
  await button('PingTest › pongs').click();
  expect(view.choice).toEqual({ test: 4 });
});
