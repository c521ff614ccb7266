import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import type { CatalogCollection, RunSummary } from '../../generated/records';
import { expectAccessible } from '../../testing/dom';
import { failedTransfer } from '../../testing/failed-transfer';
import { address, openConsole, streamingServer } from '../../testing/open-console';
import { entry } from '../../testing/records';

const ENTRIES = [
  entry('Transfers', 'Settles both sides'),
  entry('Transfers', 'Pays', { variants: [{ name: 'euro', fixed: {} }] }),
  entry('Transfers', 'Drains', { allowed: false }),
];

function serve(runs: RunSummary[], some: Partial<CatalogCollection> = {}) {
  const members = ENTRIES.map(({ id }) => id);
  const smoke = { id: 'smoke', kind: 'named', name: 'smoke', workers: 2, members, allowed: 2, unmatched: [], ...some };
  const server = streamingServer();
  server.on('GET api/catalog', () => ({ entries: ENTRIES, collections: [smoke], mostWorkers: 4, problems: [] }));
  server.on('GET api/collection-runs', () => ({ runs }));
  server.on('POST api/runs', () => ({ id: 'r1' }));
  return server;
}

const rows = () => page.getByRole('list', { name: 'Scenarios' }).getByRole('listitem');
const run = () => page.getByRole('button', { name: 'Run', exact: true });

test('the catalog leads to a collection, which shows each member as its latest run had it', async () => {
  serve([{ ...failedTransfer.summary, collection: 'smoke' }]);
  const element = openConsole('scenarios');
  await page.getByRole('link', { name: 'smoke' }).click();
  await expect.element(rows().nth(0)).toHaveTextContent(/Settles both sides\s+failed/);
  await expect.element(rows().nth(1)).toHaveTextContent(/Pays\s+euro\s+not in this run/);
  await expect.element(rows().nth(2)).toHaveTextContent('not allowed here');
  expect(address()).toBe('scenarios?collection=smoke');
  await expectAccessible(element);
});

test('Run sends the chosen number of workers, and stays on the view', async () => {
  const server = serve([]);
  openConsole('scenarios?collection=smoke');
  await expect.element(page.getByLabelText('Workers')).toHaveValue('2');
  await page.getByLabelText('Workers').selectOptions('4');
  await run().click();
  await expect.poll(() => server.seen('POST api/runs')[0]?.body).toMatchObject({ collection: 'smoke', workers: 4 });
  expect(address()).toBe('scenarios?collection=smoke');
});

test('a value reaches every member, though it is the default of one', async () => {
  const server = serve([]);
  const entries = ['5', '9'].map((byDefault) =>
    entry('Till', `Pays ${byDefault}`, {
      parameters: [{ name: 'fee', type: 'integer', rule: 'a whole number', byDefault, choices: [] }],
    }),
  );
  const members = entries.map(({ id }) => id);
  const till = { id: 'till', kind: 'named', name: 'till', workers: 1, members, allowed: 2, unmatched: [] };
  server.on('GET api/catalog', () => ({ entries, collections: [till], mostWorkers: 4, problems: [] }));
  openConsole('scenarios?collection=till');
  await expect.element(page.getByLabelText('fee')).toHaveValue('');
  await page.getByLabelText('fee').fill('5');
  await run().click();
  await expect.poll(() => server.seen('POST api/runs')[0]?.body).toMatchObject({ parameters: { fee: '5' } });
});

test('a collection that cannot run says why', async () => {
  serve([], { problem: 'It is empty.', members: [], allowed: 0 });
  openConsole('scenarios?collection=smoke');
  await expect.element(page.getByText('It is empty.')).toBeVisible();
  await expect.element(run()).toHaveAttribute('aria-disabled', 'true');
});

test('an address that names no collection leads back to the catalog', async () => {
  serve([]);
  openConsole('scenarios?collection=gone');
  await expect.element(page.getByRole('heading', { name: 'There is no collection “gone”' })).toBeVisible();
});
