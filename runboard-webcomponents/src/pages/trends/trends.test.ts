import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { all, expectAccessible } from '../../testing/dom';
import { problem } from '../../testing/fake-server';
import { address, openConsole, streamingServer } from '../../testing/open-console';
import { board, summary } from '../../testing/records';
import { flakyLedger, suiteTrend, testHistory } from '../../testing/trends';
import { formatRate } from '../../view/trend-text';

const link = (name: string | RegExp) => page.getByRole('link', { name });
const region = (name: string) => page.getByRole('region', { name });

test('only a clean record reads 100%', () => {
  expect([1, 0.99999, 0.9998, 0.995, 0.29, 2 / 3, 0, undefined].map(formatRate)).toEqual([
    '100%',
    '99.999%',
    '99.98%',
    '99.5%',
    '29%',
    '66%',
    '0%',
    '–',
  ]);
});

test('a history says where the test began to fail, and is narrowed and paged in the address', async () => {
  const server = streamingServer();
  server.on('GET api/test-history', ({ query }) =>
    testHistory({ total: 40, ...(Number(query.offset) > 40 && { results: [] }) }),
  );
  const root = openConsole('history/test?suite=bank&test=a%2Fb&variant=premium');
  await expect.element(page.getByRole('heading', { level: 1 })).toHaveTextContent('Charges <b>once</b>');
  await expect
    .element(region('Where it began to fail'))
    .toHaveTextContent(/First failure.*uncommitted changes.*Last pass/);
  await expect
    .element(link('Compare the two runs'))
    .toHaveAttribute('href', expect.stringMatching(/compare\?base=r8&head=r9$/));
  await expectAccessible(root);

  link('Next').element().focus();
  await userEvent.keyboard('{Enter}{Enter}');
  expect(address()).toMatch(/&p=2$/);
  await expect.element(link('Next')).toHaveAttribute('aria-disabled', 'true');
  expect(link('Next').element().matches(':focus')).toBe(true);
  await page.getByLabelText('Branch').selectOptions('fees');
  await link('basic').click();
  expect(address()).toBe('history/test?suite=bank&test=a%2Fb&variant=basic&branch=fees');
  await expect
    .poll(() => server.seen('GET api/test-history').at(-1)?.query)
    .toMatchObject({ test: 'a/b', variant: 'basic', branch: 'fees', offset: '0' });

  history.pushState(null, '', `${location.href}&p=9`);
  dispatchEvent(new PopStateEvent('popstate'));
  await expect.element(page.getByText('There is no page 9')).toBeVisible();
});

test('a test that no run has gets the board’s answer', async () => {
  streamingServer().on('GET api/test-history', () => problem(404, 'No finished run has a result for "x".'));
  openConsole('history/test?test=x');
  await expect.element(page.getByRole('alert')).toHaveTextContent('No finished run has a result for "x".');
});

test('a suite’s charts show one failure among thousands, follow the board, and lead to their runs', async () => {
  const server = streamingServer();
  server.on('GET api/trends', () => suiteTrend());
  server.on('GET api/flaky', () => flakyLedger());
  const root = openConsole('history/suite?suite=bank');
  await expect
    .element(region('Flaky tests'))
    .toHaveTextContent(/failed in 2 runs on code that also passed.*code of 2 runs is unknown/);
  await expectAccessible(root);

  server.on('GET api/flaky', () => flakyLedger({ total: 0, tests: [] }));
  server.openStreams[0]?.send('board', board({ runs: [summary({ suite: 'bank', status: 'passed', endedAt: 5 })] }));
  await expect.element(region('Flaky tests')).toHaveTextContent('No test passed on retry');

  await page.getByLabelText('Latest runs').selectOptions('200');
  await expect.poll(() => server.seen('GET api/flaky').at(-1)?.query).toEqual({ suite: 'bank', runs: '200' });

  const [failure] = all(root, 'rb-suite-history-page').flatMap((shown) => all(shown, '.plot rect.fail'));
  expect(failure?.getBoundingClientRect().height).toBeGreaterThan(3);
  if (failure) await userEvent.click(failure);
  expect(address()).toMatch(/^runs\/r3\?from=history\/suite/);
});

test('the strip in the test pane comes late, moves nothing, and leads to the history', async () => {
  const server = streamingServer();
  let answer = (): void => undefined;
  server.on(
    'GET api/test-history',
    () => new Promise((resolve) => (answer = () => resolve(testHistory({ occurrence: 1 })))),
  );
  const root = openConsole('runs/r1');
  await expect.element(link('Test history')).toBeVisible();
  await expect.poll(() => server.seen('GET api/test-history').at(-1)?.query).toMatchObject({ run: 'r1', limit: '12' });
  const places = () =>
    [link('Open the test’s page'), link('Test history')].map(
      (each) => each.element().getBoundingClientRect().toJSON() as unknown,
    );
  const before = places();
  answer();
  await expect.element(link(/pass rate 70% in 10 runs.*2 failures in a row/)).toBeVisible();
  expect(places()).toEqual(before);
  await expectAccessible(root);
  await link('Test history').click();
  expect(address()).toMatch(/^history\/test\?suite=.*repository=acme%2Fbank&test=.*&occurrence=1/);
});
