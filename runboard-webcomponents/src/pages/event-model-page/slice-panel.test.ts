import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import type { StartRequest } from '../../generated/records';
import { expectAccessible } from '../../testing/dom';
import type { FakeStream } from '../../testing/fake-server';
import { address, openConsole } from '../../testing/open-console';
import { board } from '../../testing/records';
import { runnerEntry } from '../../testing/runners';
import { BANK, ServedModels } from '../../testing/served-model';
import './event-model-page';

const SETTLES = 'Transfers/Settles both sides';

const region = (name: string) => page.getByRole('region', { name, exact: true });
const group = (name: string) => page.getByRole('group', { name });
const state = page.getByRole('status', { name: 'Slice state' });
const runSlice = page.getByRole('button', { name: 'Run this slice' });

test('a specification has its outcome, its message, a link to its test and the types that it touched', async () => {
  new ServedModels();
  const console = openConsole(`event-model?slice=Send+money&spec=${SETTLES}`);
  const row = region('Specifications').getByRole('listitem');

  await expect.element(row).toHaveTextContent(/failed\s*expected 30, got 29/);
  await expect.element(row).toHaveAttribute('aria-current', 'true');
  await expect.element(group('Touched')).toHaveTextContent(/MoneySent\s*FeeCharged · not in the model$/);
  await row.getByText('1 type in setting up and checking').click();
  await expect.element(row.getByText('OpenAccount')).toBeVisible();
  await expect.element(region('Roles')).toHaveTextContent(/Emits\s*MoneySent\s*bank/);
  await expectAccessible(console);

  await row.getByRole('link').click();
  expect(address()).toBe('runs/r2/tests/2');
});

test('a long list of specifications is cut short, but not of the one that the address names', async () => {
  const specifications = Array.from({ length: 120 }, (_, at) => ({
    identity: `row ${at}`,
    pending: false,
    sources: [],
  }));
  const served = new ServedModels();
  served.runs = { r1: 'passed' };
  served.models = [{ ...BANK, slices: BANK.slices.map((slice) => ({ ...slice, specifications })) }];
  openConsole('event-model?slice=Send+money&spec=row+100');
  const rows = region('Specifications').getByRole('listitem');

  await expect.element(page.getByRole('link', { name: 'row 100' })).toBeInViewport();
  expect(rows.elements()).toHaveLength(51);
  await page.getByRole('button', { name: 'Show all 120' }).click();
  expect(rows.elements()).toHaveLength(120);
});

test('a disagreement shows both claims, and marks what only one has', async () => {
  new ServedModels();
  openConsole('event-model?slice=Freeze+account&spec=Gone');
  await expect.element(group('What bank says')).toHaveTextContent(/Frozen\s*Flagged \(disputed\)$/);
  await expect.element(group('What workshop says')).toHaveTextContent(/Frozen$/);
  await expect.element(page.getByText('“Gone” is not one of this slice’s specifications.')).toBeVisible();
});

test('a link to a slice that the filters hide drops them', async () => {
  new ServedModels();
  openConsole('event-model?slice=Open+account&chapter=Accounts');
  await expect.element(region('Linked slices')).toHaveTextContent(/Leads to\s*Statement\s*AccountOpened/);
  await region('Linked slices').getByRole('link').click();
  await expect.element(region('Linked slices')).toHaveTextContent(/Follows\s*Open account/);
  expect(address()).not.toContain('chapter');
});

test('Run this slice starts its scenarios, tied to this page, and follows the run on the canvas', async () => {
  const served = new ServedModels();
  served.server.on('POST api/runs', () => {
    served.runs = { r3: 'running', ...served.runs };
    return { id: 'r3' };
  });
  openConsole('event-model?slice=Send+money&run=r2');
  await expect.element(state).toHaveTextContent('failed');

  await runSlice.click();
  await expect.element(state).toHaveTextContent('running');
  served.runs.r3 = 'passed';
  served.announce();
  await expect.element(state).toHaveTextContent('passed');

  const request = served.server.seen('POST api/runs')[0]?.body as StartRequest;
  expect(request.scenarios).toEqual([SETTLES]);
  expect(request.page).toBeTruthy();
  expect(address()).toContain('event-model?model=bank&run=r3&slice=Send+money');
});

test('a slice that a runner has is run there, and one that is shared out has a button for each share', async () => {
  const served = new ServedModels();
  const { server } = served;
  let runnable: string[] = [];
  const runners = [{ runner: 'a1', identities: ['TillTest#adds', 'TillTest#opens'], among: ['a1'] }];
  server.on('GET api/event-model/coverage', () => {
    const coverage = served.coverage(BANK);
    return { ...coverage, slices: coverage.slices.map((slice) => ({ ...slice, runnable, runners })) };
  });
  server.on('POST api/runs', () => ({ id: 'r3' }));
  let runner = runnerEntry();
  const announce = (stream: FakeStream) =>
    stream.send('board', board({ models: 1, runners: [runner, runnerEntry({ id: 'lacksThem' })] }));
  server.onStream = announce;
  openConsole('event-model?slice=Send+money');

  await page.getByRole('button', { name: 'Warm', exact: true }).click();
  await page.getByRole('button', { name: 'Run this slice · warm' }).click();
  expect(server.seen('POST api/runs')[0]?.body).toMatchObject({
    runner: 'a1',
    mode: 'warm',
    scenarios: runners[0]?.identities,
  });

  await expect.element(page.getByRole('combobox', { name: 'Runner' })).not.toBeInTheDocument();

  runnable = [SETTLES];
  runner = runnerEntry({ warm: false });
  server.openStreams.forEach(announce);
  await expect.element(page.getByRole('button', { name: 'Run 1 in this application' })).toBeVisible();
  await expect.element(page.getByRole('button', { name: 'Run 2 in shop · cold' })).toBeVisible();
});

test('a slice that needs a runner gives the line that starts one', async () => {
  const served = new ServedModels();
  const nobody = { runnable: [], whyNotRunnable: 'Nobody has it.', command: 'runboard resident' };
  served.server.on('GET api/event-model/coverage', () => {
    const coverage = served.coverage(BANK);
    return { ...coverage, slices: coverage.slices.map((slice) => ({ ...slice, ...nobody })) };
  });
  openConsole('event-model?slice=Send+money');
  await expect.element(page.getByText('Nobody has it.')).toBeVisible();
  await runSlice.click({ force: true });
  await expect.element(page.getByRole('alert')).toHaveTextContent('runboard resident');
  await expect.element(page.getByRole('button', { name: 'Copy the command' })).toBeVisible();
  expect(page.getByText('Nobody has it.').elements()).toHaveLength(1);
});

test.each([
  ['Statement', ['view', 'run'] as const, 'It has no specification.'],
  ['Send money', ['view'] as const, 'needs the "run" right'],
])('%s with the rights %o cannot run, and says why', async (slice, rights, why) => {
  const { server } = new ServedModels();
  server.session = { ...server.session, rights: [...rights] };
  openConsole(`event-model?slice=${slice}`);
  await expect.element(page.getByText(why)).toBeVisible();
  await runSlice.click({ force: true });
  expect(server.seen('POST api/runs')).toEqual([]);
});

test('a test links to its slice, and nothing is asked while there is no model', async () => {
  const served = new ServedModels();
  const { server, models } = served;
  server.on('GET api/runs/r1/slices', () => ({
    slices: [{ model: 'bank', slice: 'Send money', specification: SETTLES }],
  }));
  served.models = [];
  openConsole('runs/r1');
  await expect.element(region('Details')).toBeVisible();
  expect(server.seen('GET api/runs/r1/slices')).toEqual([]);

  served.push(...models);
  await region('Test').getByRole('link', { name: 'Send money' }).click();
  await expect.element(state).toHaveTextContent('passed');
  await expect.element(region('Specifications').getByRole('listitem')).toHaveAttribute('aria-current', 'true');
  expect(server.seen('GET api/runs/r1/slices')).toHaveLength(1);
});
