import { beforeEach, expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { comparison, newFailure, newFailures, REFUSED } from '../../testing/comparisons';
import { expectAccessible } from '../../testing/dom';
import { problem, type FakeServer } from '../../testing/fake-server';
import { address, openConsole, streamingServer } from '../../testing/open-console';

const CHANGED = comparison({ newlyFailing: 60, stillFailing: 2, fixed: 1, removed: 0, notRun: 7 });
const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
const link = (name: string | RegExp) => page.getByRole('link', { name, exact: true });
const press = (name: string | RegExp) =>
  expect
    .poll(() => button(name).query())
    .toBeTruthy()
    .then(() => (button(name).element() as HTMLElement).click());

let server: FakeServer;

beforeEach(() => {
  server = streamingServer();
  server.on('GET api/runs', () => ({ total: 2, runs: [CHANGED.head, CHANGED.base] }));
  server.on('GET api/compare', () => CHANGED);
  server.on('GET api/compare/causes', () => REFUSED);
  server.on('GET api/compare/tests', ({ query }) =>
    query.test ? { total: 1, tests: [newFailure(Number(query.test))] } : newFailures(60, Number(query.offset ?? 0)),
  );
});

test('a finished run says what changed and marks its failure, without moving it', async () => {
  let answer: (value: unknown) => void = () => undefined;
  const held = new Promise((resolve) => (answer = resolve));
  server.on('GET api/compare', () => held);
  openConsole('runs/r1');
  const pane = page.getByRole('region', { name: 'Test', exact: true });
  await expect.element(link('new')).toHaveAttribute('href', expect.stringContaining('runs/r0?test=10'));
  const { top } = pane.element().getBoundingClientRect();

  answer({ ...CHANGED, lookedBack: ['r-1'] });

  const line = page.getByRole('group', { name: 'What changed' });
  await expect
    .element(line)
    .toHaveTextContent(
      /60 newly failing · 2 still failing · 1 fixed · 40 failures share 1 cause against .* and 1 earlier run/,
    );
  expect(pane.element().getBoundingClientRect().top).toBe(top);
  await press(/^60 newly failing ·/);
  await expect.element(link('books2()')).toHaveAttribute('href', expect.stringMatching(/runs\/r1\?test=2$/));
});

test('the first run of a branch offers another branch', async () => {
  server.on('GET api/compare', () =>
    comparison({ noEarlierResult: 1 }, { base: undefined, otherBranch: CHANGED.base }),
  );
  openConsole('runs/r1');

  await expect.element(button(/^First run on fees/)).toBeVisible();
  await expect
    .element(link('Compare with main'))
    .toHaveAttribute('href', expect.stringContaining('compare?base=r0&head=r1'));
});

test('lists, pages and causes are in the address, and the keyboard keeps its place', async () => {
  openConsole('compare?base=r0&head=r1');
  await press('Next');
  await expect.element(page.getByText('51–60 of 60')).toBeVisible();
  expect(address()).toBe('compare?base=r0&head=r1&show=newlyFailing&offset=50');
  await userEvent.tab();
  expect(link('books51()').element().matches(':focus')).toBe(true);

  await press('1 shared cause');
  await press('40 failures');

  await expect.poll(() => server.seen('GET api/compare/tests').at(-1)?.query.cause).toBe('c1');
  expect(address()).toBe('compare?base=r0&head=r1&show=causes&cause=c1');
});

test('a row links to the test in both runs, and the page passes axe-core', async () => {
  server.on('GET api/compare/tests', () => newFailures(1));
  const element = openConsole('compare?head=r1');

  await expect
    .element(link(/^Before: passed/))
    .toHaveAttribute('href', expect.stringContaining('runs/r0?test=1001&from=compare'));
  await expect.element(link(/^Now: failed/)).toHaveAttribute('href', expect.stringContaining('runs/r1?test=1&'));
  await expectAccessible(element);
});

test('runs are picked and swapped, and a refusal or a page past the end is explained', async () => {
  openConsole('compare?head=r1&offset=500');
  await expect.element(page.getByText('past the end of the list, which has 60 rows')).toBeVisible();
  await press('Swap');
  expect(address()).toBe('compare?base=r1&head=r0');

  server.on('GET api/compare', () => problem(400, 'Run r1 is both the base and the head.'));
  await page.getByRole('combobox', { name: 'Head' }).selectOptions('r1');

  await expect.element(page.getByRole('alert')).toHaveTextContent('both the base and the head');
  expect(page.getByRole('region', { name: 'Differences' }).query()).toBeNull();
});
