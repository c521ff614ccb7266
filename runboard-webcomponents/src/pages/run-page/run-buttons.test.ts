import { expect, onTestFinished, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import type { RerunOffer } from '../../generated/records';
import { expectAccessible } from '../../testing/dom';
import { problem } from '../../testing/fake-server';
import { address, openConsole } from '../../testing/open-console';
import { runnerEntry } from '../../testing/runners';
import { ServedSuite } from '../../testing/served-suite';
import './run-notes';

const NO_RUNNER: Partial<RerunOffer> = { whyNot: 'No runner is attached.', command: 'runboard resident' };

const button = (name: string) => page.getByRole('button', { name, exact: true });
const row = (name: string) => page.getByRole('treeitem', { name });

test('the buttons name the run and the part of it, and leave the tests to the board', async () => {
  const served = new ServedSuite();
  openConsole('runs/r1');
  const sent = { rerun: 'r1', runner: 'a1', mode: 'cold', scenarios: [] };

  await button('Run again · cold').click();
  await expect.poll(() => served.started).toEqual([sent]);
  await button('Re-run failed · cold').click();
  await button('Run test · cold').click();
  await row('CartTest').click();
  await userEvent.keyboard('r');
  await expect
    .poll(() => served.started.slice(1))
    .toEqual([{ failedOnly: true }, { node: 2 }, { node: -2 }].map((part) => ({ ...sent, ...part })));
});

test('a group that is zoomed into, or a row under the pointer, can be run', async () => {
  const served = new ServedSuite();
  openConsole('runs/r1?in=TillTest');
  await button('Run feature · cold').click();
  await row('empties').hover();
  await row('empties').getByTitle('Run test · cold').click();
  await expect.poll(() => served.started.map(({ node }) => node)).toEqual([-1, 3]);
});

test('one switch changes every button, and outlasts the page', async () => {
  const served = new ServedSuite();
  const first = openConsole('runs/r1');
  await button('Warm').click();
  await expect.element(button('Run test · warm')).toBeVisible();
  first.remove();

  openConsole('runs/r1/tests/2');
  await expect.element(button('Warm')).toHaveAttribute('aria-pressed', 'true');
  await button('Run test · warm').click();
  await expect.poll(() => served.started).toMatchObject([{ mode: 'warm' }]);
});

test('the reader chooses among runners, and one with no warm JVM gets cold and says so', async () => {
  const other = runnerEntry({ id: 'b2', warm: false, checkout: { branch: 'fees', path: '/home/alice/fees' } });
  const served = new ServedSuite({ runners: [runnerEntry(), other] });
  openConsole('runs/r1');
  await button('Warm').click();
  await page.getByRole('combobox', { name: 'Runner' }).selectOptions('b2');
  await expect.element(page.getByText('This runner keeps no warm JVM')).toBeVisible();
  await expect.element(page.getByText('not this run’s checkout')).toHaveTextContent('/home/alice/fees');
  await button('Run again · cold').click();
  await expect.poll(() => served.started).toMatchObject([{ runner: 'b2', mode: 'cold' }]);
});

test('with no runner a button says how to start one, and works once one has come', async () => {
  const served = new ServedSuite(NO_RUNNER);
  openConsole('runs/r1');
  await button('Run again').click({ force: true });
  await expect.element(page.getByRole('alert')).toHaveTextContent(/No runner is attached.\s*runboard resident/);
  expect(served.started).toEqual([]);

  served.change({ runners: [runnerEntry()] });
  await expect.element(button('Run again · cold')).toHaveAttribute('aria-disabled', 'false');
  await expect.element(page.getByRole('alert')).not.toBeInTheDocument();

  served.change(NO_RUNNER);
  await expect.element(button('Run again')).toHaveAttribute('aria-disabled', 'true');
});

test('the application’s own run is asked for in the same way, with no mode', async () => {
  const served = new ServedSuite({ catalog: true });
  openConsole('runs/r1');
  await button('Re-run failed').click();
  await expect.poll(() => served.started).toEqual([{ rerun: 'r1', failedOnly: true, scenarios: [] }]);
});

test('a viewer has no working button, no switch and no key', async () => {
  const served = new ServedSuite();
  served.server.session.rights = ['view'];
  openConsole('runs/r1');
  await button('Run again · cold').click({ force: true });
  await expect.element(page.getByRole('alert')).toHaveTextContent('needs the "run" right');
  await row('empties').click();
  await userEvent.keyboard('r');
  expect(button('Warm').query()).toBeNull();
  expect(served.started).toEqual([]);
});

test('a renamed test is explained, in a refusal or on the run that left it out', async () => {
  const { server } = new ServedSuite();
  server.on('POST api/runs', () => problem(409, 'The runner no longer has “adds”.'));
  openConsole('runs/r1');
  await button('Run test · cold').click();
  await expect.element(page.getByRole('alert')).toHaveTextContent('The runner no longer has “adds”.');
  await row('empties').click();
  await expect.element(page.getByRole('alert')).not.toBeInTheDocument();

  server.on('POST api/runs', () => ({ id: 'r2', missing: '“adds” is left out.' }));
  await button('Run again · cold').click();
  await expect.element(page.getByText('“adds” is left out.')).toBeVisible();
  expect(address()).toBe('runs/r2');
});

test('a runner’s run says what started it, how far it is, and can be cancelled', async () => {
  const served = new ServedSuite();
  served.run = { status: 'running', runner: { id: 'a1', mode: 'warm', selected: 3 } };
  served.server.on('POST api/runs/r1/cancel', () => undefined);
  openConsole('runs/r1');
  const origin = page.getByRole('link', { name: 'Run all · warm · from the page · alice' });
  await expect.element(origin).toHaveAttribute('href', expect.stringMatching(/\/runners\/a1$/));
  await expect.element(page.getByText('2 of 3', { exact: true })).toBeVisible();
  await button('Cancel').click();
  expect(served.server.seen('POST api/runs/r1/cancel')).toHaveLength(1);
});

test('a run whose runner is rebuilding says that it is held', async () => {
  const served = new ServedSuite({ runners: [runnerEntry({ state: 'building' })] });
  served.run = { status: 'running', lanes: 0, runner: { id: 'a1', mode: 'cold', selected: 3 } };
  openConsole('runs/r1');
  await expect.element(page.getByText('Held until its runner has rebuilt')).toBeVisible();
  served.change({ runners: [runnerEntry({ state: 'busy' })] });
  await expect.element(page.getByText('2 of 3', { exact: true })).toBeVisible();
});

test('a run that is evicted while it is read says where it went', async () => {
  const served = new ServedSuite();
  openConsole('runs/r1');
  await expect.element(button('Run again · cold')).toBeVisible();
  served.run = { ejected: true };
  served.announce();
  await expect.element(page.getByText('This run has left the board')).toHaveTextContent(/latest 5 .* 14 days/s);
});

test('a rebuild and a broken build are told as they happen, accessibly and within 400 px', async () => {
  await page.viewport(400, 720);
  onTestFinished(() => page.viewport(1280, 720));
  const runners = [runnerEntry(), runnerEntry({ id: 'b2', checkout: { branch: 'fees' } })];
  const served = new ServedSuite({ runners, marks: { beforeRebuild: true } });
  const console = openConsole('runs/r1');
  await expect.element(page.getByText('This run is from before the last rebuild')).toBeVisible();

  served.change({ runners, marks: { beforeRebuild: true, brokenBuild: 'b1' } });
  await expect.element(page.getByText('This run is of the code before the break.')).toBeVisible();
  await expect.element(page.getByText('cannot find symbol')).toBeVisible();
  expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(400);
  await expectAccessible(console);

  served.change({ runners });
  await expect.element(page.getByText('cannot find symbol')).not.toBeInTheDocument();
});
