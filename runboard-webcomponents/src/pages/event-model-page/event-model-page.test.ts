import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { expectAccessible } from '../../testing/dom';
import { problem } from '../../testing/fake-server';
import { address, openConsole } from '../../testing/open-console';
import { BANK, ServedModels } from '../../testing/served-model';
import './event-model-page';

const SHOP = { ...BANK, name: 'shop' };

const heading = (name: string) => page.getByRole('heading', { name, exact: true });
const link = (name: string) => page.getByRole('link', { name, exact: true });
const button = (name: string) => page.getByRole('button', { name });
const picker = (name: string) => page.getByRole('combobox', { name, exact: true });
const counts = page.getByRole('list', { name: 'Slices by state' });
const panel = page.getByRole('region', { name: 'Slice', exact: true });
const query = () => Object.fromEntries(new URL(location.href).searchParams);

function canvasIn(console: HTMLElement) {
  return console.shadowRoot?.querySelector('rb-event-model-page')?.shadowRoot?.querySelector('rb-event-model-canvas');
}

test('the heading says where the model comes from, how fresh it is and what is amiss', async () => {
  const served = new ServedModels();
  served.models = [{ ...BANK, warnings: ['“bnak” looks like a misspelling of “bank”.'] }, SHOP];
  served.foreign = true;
  const console = openConsole('event-model?slice=Freeze+account');

  await expect.element(page.getByText('workshop pushed 14 days ago · acme/bank · main')).toBeVisible();
  await expect.element(page.getByText('No run is from this model’s repository')).toBeVisible();
  await expect.element(page.getByText('looks like a misspelling')).toBeVisible();
  await expect.element(counts).toHaveTextContent(/4 slices\s*3 failed\s*1 no specification/);
  await expectAccessible(console);

  await picker('Model').selectOptions('shop');
  await expect.element(heading('shop')).toBeVisible();
  expect(address()).toBe('event-model?model=shop');
});

test('the newest run gives way to a newer one, and a chosen run stays', async () => {
  const served = new ServedModels();
  openConsole('event-model');
  await expect.element(counts).toHaveTextContent('3 failed');
  served.runs = { r3: 'running', ...served.runs };
  served.announce();
  await expect.element(counts).toHaveTextContent('3 running');

  await picker('Run').selectOptions('r1');
  await expect.element(counts).toHaveTextContent('3 passed');
  served.runs = { r4: 'failed', ...served.runs };
  served.announce();
  await expect.poll(() => picker('Run').getByRole('option').elements().length).toBe(5);
  await expect.element(counts).toHaveTextContent('3 passed');

  history.back();
  await expect.element(counts).toHaveTextContent('3 failed');
});

test('it follows a run by polling too, one coverage request at a time', async () => {
  const served = new ServedModels();
  served.runs = { r3: 'running' };
  served.server.onStream = (stream) => stream.fail();
  openConsole('event-model');
  await expect.element(counts).toHaveTextContent('3 running');

  const held: (() => void)[] = [];
  served.server.on('GET api/event-model/coverage', () => {
    const coverage = served.coverage(BANK);
    return new Promise((resolve) => held.push(() => resolve(coverage)));
  });
  served.runs = { r3: 'running', r2: 'running' };
  await expect.poll(() => held.length).toBe(1);
  served.runs = { r3: 'passed', r2: 'running' };
  const polls = () => served.server.seen('GET api/news').length;
  await expect.poll(polls).toBeGreaterThan(polls() + 2);
  expect(held).toHaveLength(1);

  held[0]?.();
  await expect.poll(() => held.length).toBe(2);
  held[1]?.();
  await expect.element(counts).toHaveTextContent('3 passed');
});

test('/ finds, Enter steps through the matches, and Escape closes the slice', async () => {
  new ServedModels();
  const console = openConsole('event-model');
  const matches = page.getByRole('status', { name: 'Matches' });
  await expect.element(heading('bank')).toBeVisible();

  await userEvent.keyboard('/opened');
  await expect.element(matches).toHaveTextContent('2 matches');
  expect(canvasIn(console)?.found).toEqual(new Set(['Open account', 'Statement']));
  await userEvent.keyboard('{Enter}{Enter}');
  await expect.element(matches).toHaveTextContent('2 of 2');
  await userEvent.keyboard('{Shift>}{Enter}{/Shift}');
  await expect.element(heading('Open account')).toBeVisible();
  expect(query()).toMatchObject({ model: 'bank', q: 'opened', slice: 'Open account' });

  await panel.getByText('Emits').click();
  await userEvent.keyboard('{Escape}');
  await expect.element(panel).not.toBeInTheDocument();
});

test('filters go into the address, and those that nothing passes offer a way out', async () => {
  new ServedModels();
  const console = openConsole('event-model');
  await picker('Chapter').selectOptions('Transfers');
  await picker('Specifications').selectOptions('without');
  await expect.element(counts).toHaveTextContent('1 of 4 slices');
  expect(canvasIn(console)?.shown).toEqual(new Set(['Statement']));

  await button('Hotspots').click();
  expect(query()).toMatchObject({ chapter: 'Transfers', specs: 'without', hotspots: '1' });
  await link('Show all slices').click();
  await expect.element(picker('Chapter')).toHaveValue('');
  expect(canvasIn(console)?.shown).toBeUndefined();
});

test('the viewport replaces the address, and a push moves neither it, the selection nor the model', async () => {
  const served = new ServedModels();
  const console = openConsole('event-model?slice=Statement&at=5_6_1');
  await expect.element(heading('Statement')).toBeVisible();
  const canvas = canvasIn(console);
  const entries = history.length;

  served.push(SHOP, { ...BANK, slices: BANK.slices.slice(1), links: [] });
  await expect.element(counts).toHaveTextContent('3 slices');
  await expect.element(heading('bank')).toBeVisible();
  expect(canvasIn(console)).toBe(canvas);
  expect([canvas?.selected, query().at]).toEqual(['Statement', '5_6_1']);

  await button('Zoom in').click();
  await expect.poll(() => query().at).not.toBe('5_6_1');
  expect(history.length).toBe(entries);
});

test.each([
  ['model=bnak', 'There is no model named “bnak”', 'bank'],
  ['run=r9', 'There is no run “r9”', 'Use the newest run'],
  ['slice=Gone', 'This model has no slice “Gone”', 'Show the model without it'],
])('?%s is explained, with a way on', async (search, message, way) => {
  new ServedModels();
  openConsole(`event-model?${search}`);
  await expect.element(page.getByText(message)).toBeVisible();
  await link(way).click();
  await expect.element(counts).toHaveTextContent('3 failed');
  await expect.element(page.getByText(message)).not.toBeInTheDocument();
});

test('with no model it says how to get one, and shows the first that comes', async () => {
  const served = new ServedModels();
  served.models = [];
  const console = openConsole('event-model');
  await expect.element(page.getByText('runboard import-event-model')).toBeVisible();
  await expectAccessible(console);
  served.push(BANK);
  await expect.element(heading('bank')).toBeVisible();
});

test('an error can be tried again, and a lost connection leaves the canvas', async () => {
  const { server } = new ServedModels();
  server.on('GET api/event-model', () => problem(500, 'The disk cannot be read.'));
  openConsole('event-model?slice=Send+money');
  await expect.element(page.getByRole('alert')).toHaveTextContent('The disk cannot be read.');
  server.on('GET api/event-model', () => BANK);
  await button('Try again').click();
  await expect.element(counts).toHaveTextContent('3 failed');

  server.down = true;
  server.onStream = (stream) => stream.fail();
  for (const stream of server.openStreams) stream.fail();
  await expect.element(panel).toHaveTextContent('The console is not connected');
  await expect.element(counts).toHaveTextContent('3 failed');
  expect(page.getByRole('alert').elements()).toHaveLength(1);
});

test('removing a pushed source needs the manage right and a yes', async () => {
  const { server } = new ServedModels();
  server.on('DELETE api/event-model', () => undefined);
  const viewer = openConsole('event-model');
  await button('Remove the source workshop').click({ force: true });
  await expect.element(page.getByRole('alert')).toHaveTextContent('needs the "manage" right');
  viewer.remove();

  server.session = { ...server.session, rights: ['view', 'manage'] };
  openConsole('event-model');
  await button('Remove the source workshop').click();
  await button('Go back').click();
  expect(server.seen('DELETE api/event-model')).toEqual([]);
  await button('Remove the source workshop').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Remove' }).click();
  expect(server.seen('DELETE api/event-model').map(({ query }) => query)).toEqual([
    { name: 'bank', source: 'workshop' },
  ]);
  expect(button('Remove the source bank').query()).toBeNull();
});
