import { expect, onTestFinished, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import type { RunSummary } from '../../generated/records';
import { expectAccessible } from '../../testing/dom';
import { address, openConsole, streamingServer } from '../../testing/open-console';
import { board, counts, entry, summary } from '../../testing/records';

const checkout = { repository: 'acme/ledger', branch: 'main' };
const ledger = (id: string, some: Partial<RunSummary> = {}) =>
  summary({ id, suite: 'ledger', catalogued: false, checkout, endedAt: Date.now(), ...some });
const published = ledger('live', { status: 'running', counts: counts({ total: 4, passed: 1, noResult: 3 }) });
const own = summary({ id: 'own', status: 'running' });
const rows = page.getByRole('list', { name: 'Suites' }).getByRole('heading');
const button = (name: string) => page.getByRole('button', { name });

test('the history has the last five runs, oldest first, and the cards have the rest on request', async () => {
  const runs = [
    ledger('6', { partial: true }),
    ledger('5', { counts: counts({ passedOnRetry: 1 }) }),
    ...['4', '3', '2', '1'].map((id) => ledger(id, { status: 'failed' })),
  ];
  streamingServer({ runs, retention: { runs: 0, days: 1 } });
  openConsole('runs');
  await button('Runs of ledger').click();
  const history = page.getByRole('group', { name: 'History' }).getByRole('link').elements();
  expect(
    history.map((link) => `${link.getAttribute('href')?.at(-1) ?? ''} ${link.getAttribute('title') ?? ''}`),
  ).toEqual([
    '2 failed · just now · main',
    '3 failed · just now · main',
    '4 failed · just now · main',
    '5 passed on retry · just now · main',
    '6 passed · just now · main · partial',
  ]);
  const cards = page.getByRole('list', { name: 'Runs of ledger' }).getByRole('listitem');
  expect(cards.elements()).toHaveLength(5);
  await button('Show 1 more run').click();
  expect(cards.elements()).toHaveLength(6);
  expect(address()).toBe('runs?open=ledger');
  await expect.element(page.getByText('keeps every run · 1 day of archive')).toBeVisible();
});

test('a run that was cancelled while it waited does not speak for its suite', async () => {
  const waited = ledger('waited', { status: 'cancelled', startedAt: undefined });
  streamingServer({ runs: [waited, ledger('ran', { status: 'failed', startedAt: 1 })] });
  openConsole('runs');
  await expect.element(rows).toHaveTextContent('ledger failed');
});

test("a live run shows its clock, only the application's own can be cancelled, and Eject says why it cannot work", async () => {
  const server = streamingServer({ runs: [published, own], notices: ['The disk is full.'] });
  server.on('POST api/runs/own/cancel', () => undefined);
  openConsole('runs?open=ledger');
  await expect.element(page.getByText(/^1 of 4 · [\d:]+ elapsed/)).toBeVisible();
  await button('Cancel').click();
  expect(server.seen('POST api/runs/own/cancel')).toHaveLength(1);
  await button('Eject').click({ force: true });
  await expect.element(page.getByRole('alert')).toHaveTextContent('needs the "manage" right');
  await expect.element(page.getByText('The disk is full.')).toBeVisible();
});

test('a finished run offers no Cancel, and an old file that was just imported is not called old', async () => {
  const origin = { via: 'import', label: 'old.xml', importedAt: Date.now() };
  streamingServer({ runs: [summary({ id: 'over' }), ledger('old', { origin, openedAt: 0, endedAt: 0 })] });
  openConsole('runs?open=bank&open=ledger');
  await expect.element(page.getByRole('list', { name: 'Runs of ledger' })).toHaveTextContent('just now');
  const card = page.getByRole('list', { name: 'Runs of bank' });
  expect(
    card
      .getByRole('button')
      .elements()
      .map(({ textContent }) => textContent.trim()),
  ).toEqual(['Eject']);
});

test('a push that moves a row, or ends its run, leaves the focus in that row', async () => {
  const others = ['a', 'b'].map((id) => ledger(id, { suite: id }));
  const server = streamingServer({ runs: [published, ...others] });
  openConsole('runs?open=ledger');
  const go = page.getByRole('link', { name: 'Go to running' });
  await expect.element(go).toBeVisible();
  go.element().focus();

  server.openStreams[0]?.send('board', board({ runs: [...others, published] }));
  await expect.element(rows.last()).toHaveTextContent('ledger');
  expect(go.element().matches(':focus')).toBe(true);

  server.openStreams[0]?.send('board', board({ runs: [...others, ledger('live')] }));
  await expect.element(go).not.toBeInTheDocument();
  await userEvent.keyboard('{Enter}');
  expect(address()).toBe('runs');
  expect(server.requests.map(({ route }) => route)).toEqual(['GET api/session']);
});

test('the repository filter narrows the status strip too, on every page', async () => {
  streamingServer({ runs: [published, own] });
  openConsole('runs');
  await button('2 running').click();
  expect(page.getByRole('group', { name: 'Running' }).getByRole('link').elements()).toHaveLength(2);
  await userEvent.keyboard('{Escape}');
  await page.getByRole('combobox', { name: 'Repository' }).selectOptions('acme/ledger');
  await page.getByRole('link', { name: 'Scenarios' }).click();
  await expect.element(page.getByRole('link', { name: 'ledger · 1 of 4' })).toBeVisible();
  await page.getByRole('link', { name: 'Board', exact: true }).click();
  expect(address()).toBe('runs?repository=acme%2Fledger');
  expect(rows.elements()).toHaveLength(1);
});

test('the archive and a search lead to the history', async () => {
  streamingServer({ runs: [published], total: 40 });
  openConsole('runs');
  await page.getByRole('link', { name: 'Stored runs (40)' }).click();
  expect(address()).toBe('history');
  await page.getByRole('link', { name: 'Board', exact: true }).click();
  await page.getByRole('searchbox', { name: 'Search runs' }).fill('fee');
  await userEvent.keyboard('{Enter}');
  expect(address()).toBe('history?q=fee');
});

test('before any run, Run all starts the scenarios that are allowed', async () => {
  const server = streamingServer({ suites: [{ key: 'bank', name: 'bank', own: true, runs: [], runners: [] }] });
  server.on('GET api/catalog', () => ({ entries: [entry('A', 'yes'), entry('A', 'no', { allowed: false })] }));
  server.on('POST api/runs', () => ({ id: 'r1' }));
  localStorage.setItem('runboard:keep-running', 'true');
  openConsole('');
  await button('Run all').click();
  await expect.poll(address).toMatch(/^runs\/r1/);
  expect(server.seen('POST api/runs')[0]?.body).toMatchObject({ scenarios: ['A/yes'] });
});

test('an empty stand-alone board offers the dependency, and no scenarios', async () => {
  streamingServer().session.standalone = true;
  openConsole('');
  await expect.element(page.getByText('<artifactId>runboard-junit</artifactId>')).toBeVisible();
  expect(page.getByRole('link', { name: 'scenario' }).elements()).toEqual([]);
});

test.each([1280, 400])('at %i px the board is accessible and does not scroll sideways', async (width) => {
  await page.viewport(width, 720);
  onTestFinished(() => page.viewport(1280, 720));
  const long = { suite: 'long'.repeat(60), tag: 'tag'.repeat(60), partial: true };
  streamingServer({ runs: [published, own, ledger('1', long), ledger('2', { ...long, suite: 'ledger' })] });
  const element = openConsole('runs?open=ledger');
  await expect.element(button('Eject').last()).toBeVisible();
  expect(document.documentElement.scrollWidth).toBeLessThanOrEqual(width);
  await expectAccessible(element);
});

test('a reader who may not publish is told why a drop is refused, and nothing is sent', async () => {
  const server = streamingServer();
  openConsole('runs');
  await expect.element(button('Import results')).toHaveAttribute('aria-disabled', 'true');
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File(['<testsuite/>'], 'a.xml'));
  const drop = new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true });
  document.body.dispatchEvent(drop);
  await expect.element(page.getByRole('alert')).toHaveTextContent('needs the "publish" right');
  expect(drop.defaultPrevented).toBe(true);
  expect(server.seen('POST api/imports')).toEqual([]);
});
