import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import type { CatalogEntry, StartRequest } from '../../generated/records';
import { expectAccessible } from '../../testing/dom';
import { problem } from '../../testing/fake-server';
import { address, openConsole, streamingServer } from '../../testing/open-console';
import { entry } from '../../testing/records';

const ENTRIES = [
  entry('Accounts', 'Opens', { steps: [{ depth: 0, kind: 'step', keyword: 'Given', name: 'a customer' }] }),
  entry('Transfers', 'Settles'),
  entry('Transfers', 'Drains', { allowed: false, allowSetting: 'runboard.allow=Transfers/Drains' }),
  entry('Transfers', 'Twice', { problem: 'Two scenarios have this id.' }),
];

function serve(entries: CatalogEntry[] = ENTRIES, problems: string[] = []) {
  const server = streamingServer();
  server.on('GET api/catalog', () => ({ entries, collections: [], mostWorkers: 16, problems }));
  server.on('POST api/runs', () => ({ id: 'r1' }));
  return { server, started: () => server.seen('POST api/runs').at(-1)?.body as StartRequest | undefined };
}

const button = (name: string) => page.getByRole('button', { name, exact: true });

test.each([
  ['Run all', { scenarios: ['Accounts/Opens', 'Transfers/Settles', 'Transfers/Twice'] }],
  ['Run feature Transfers', { scenarios: [], collection: 'feature:Transfers' }],
  ['Run Opens', { scenarios: ['Accounts/Opens'] }],
])('"%s" asks for all that is allowed, broken or not, tied to this page, and goes to the run', async (name, wanted) => {
  const { started } = serve();
  openConsole('scenarios');
  await button(name).click();
  await expect.poll(address).toBe('runs/r1');
  expect(started()).toEqual({ ...wanted, via: 'page', page: expect.stringMatching(/^[0-9a-f]{32}$/) as string });
});

test('"keep running" is remembered, and unties the run from the page', async () => {
  const { started } = serve();
  const first = openConsole('scenarios');
  await page.getByRole('checkbox', { name: 'Keep running' }).click();
  first.remove();
  openConsole('scenarios');
  await button('Run Opens').click();
  expect(started()).toEqual({ scenarios: ['Accounts/Opens'], via: 'page' });
});

test('what cannot run says why', async () => {
  serve(ENTRIES, ['A bean could not be made.']);
  const element = openConsole('scenarios');
  for (const text of ['runboard.allow=Transfers/Drains', 'Two scenarios have this id.', 'A bean could not be made.']) {
    await expect.element(page.getByText(text)).toBeVisible();
  }
  await expect.element(button('Run Drains')).toHaveAttribute('aria-disabled', 'true');
  await expectAccessible(element);
});

test('a reader without the right is told so', async () => {
  serve().server.session.rights = ['view'];
  openConsole('scenarios');
  await expect.element(page.getByText('needs the "run" right')).toBeVisible();
  await expect.element(button('Run all')).toHaveAttribute('aria-disabled', 'true');
});

test("the server's refusal is shown", async () => {
  serve().server.on('POST api/runs', () => problem(503, 'The queue is full.'));
  openConsole('scenarios');
  await button('Run all').click();
  await expect.element(page.getByRole('alert')).toHaveTextContent('The queue is full.');
});

test('a search reaches planned steps, and narrows what is run', async () => {
  const { started } = serve();
  openConsole('scenarios?q=customer');
  await button('Run 1 match').click();
  expect(started()?.scenarios).toEqual(['Accounts/Opens']);
});

const PAYS = entry('Transfers', 'Pays', {
  variants: [
    { name: 'usual', fixed: {} },
    { name: 'large', fixed: { amount: '900' } },
  ],
  parameters: [
    { name: 'amount', type: 'integer', rule: 'a whole number from 1 to 999', byDefault: '5', choices: [] },
    { name: 'express', type: 'boolean', rule: 'true or false', byDefault: 'false', choices: [] },
    { name: 'pin', type: 'text', rule: 'one line of up to 4 characters', choices: [] },
  ],
});

test('a form sends what was changed, but no value that its variant sets', async () => {
  const { started } = serve([PAYS]);
  openConsole('scenarios');
  await page.getByLabelText('amount').fill('7');
  await page.getByLabelText('express').selectOptions('true');
  await page.getByLabelText('Variant').selectOptions('large');
  await expect.element(page.getByLabelText('amount')).toHaveValue('900');
  await button('Run Pays').click();
  expect(started()).toMatchObject({ scenarios: ['Transfers/Pays'], variant: 'large' });
  expect(started()?.parameters).toEqual({ express: 'true' });
});

test('a refused value is explained beside its input, which gets the focus, until it is changed', async () => {
  const refusal = { detail: 'It must be a whole number.', field: 'parameters.amount' };
  serve([PAYS]).server.on('POST api/runs', () => Response.json(refusal, { status: 400 }));
  const element = openConsole('scenarios');
  const amount = page.getByLabelText('amount');
  await amount.fill('many');
  await button('Run Pays').click();
  await expect.element(amount).toHaveAccessibleDescription(refusal.detail);
  await expect.poll(() => amount.element().matches(':focus')).toBe(true);
  await expect.element(page.getByLabelText('pin')).toHaveAttribute('type', 'password');
  await expectAccessible(element);
  await amount.fill('8');
  await expect.element(amount).toHaveAttribute('aria-invalid', 'false');
});

test('an empty catalog shows the bean to copy', async () => {
  serve([]);
  openConsole('scenarios');
  await expect.element(page.getByText('Scenario.of(')).toBeVisible();
});
