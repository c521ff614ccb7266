import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { expectAccessible } from '../../testing/dom';
import { problem } from '../../testing/fake-server';
import { address, openConsole, streamingServer } from '../../testing/open-console';
import { gridPlan, planCatalog, planEntry, QUOTES } from '../../testing/plans';

const button = (name: string) => page.getByRole('button', { name, exact: true });
const name = page.getByRole('textbox', { name: 'Name' });

function serve(more = 0) {
  const server = streamingServer();
  server.session.rights.push('manage');
  server.on('GET api/catalog', () => planCatalog(more));
  server.on('GET api/plans', () => ({ plans: [planEntry({ name: 'What is flaky' })], problems: [] }));
  server.on('GET api/plans/p1', () => gridPlan());
  return server;
}

test('a search among 500 scenarios, a tick and one press run each match 20 times', async () => {
  const server = serve(500);
  server.on('POST api/plans', () => gridPlan());
  server.on('POST api/plans/p1/top-up', () => ({ message: 'Launched 4 runs.' }));
  openConsole('plans?show=new-plan');
  await page.getByLabelText('Search scenarios').fill('exchange');
  await page.getByLabelText('All 2 found').click();
  await button('Save and top up').click();
  await expect.poll(() => page.getByText('Saved. Launched 4 runs.').element().matches(':focus')).toBe(true);
  expect(address()).toBe('plans/p1');
  expect(server.seen('POST api/plans')[0]?.body).toMatchObject({
    name: 'What is flaky 2',
    scenarios: [QUOTES],
    target: 20,
  });
});

test('rungs are sent in their order, and a refusal stands beside its field', async () => {
  const server = serve();
  server.on('POST api/plans', () => Response.json({ detail: 'Too many.', field: 'rungs.1.target' }, { status: 400 }));
  const root = openConsole('plans?show=new-ladder');
  await button('Later').first().click();
  await expect.poll(() => button('Later').last().element().matches(':focus')).toBe(true);
  await button('Save').click();
  const target = page.getByLabelText('Runs of each').last();
  await expect.element(target).toHaveAccessibleDescription('Too many.');
  await expect.poll(() => target.element().matches(':focus')).toBe(true);
  expect(page.getByText('Too many.').elements()).toHaveLength(1);
  expect(server.seen('POST api/plans')[0]?.body).toMatchObject({
    rungs: [{ tag: 'core' }, { tag: 'smoke' }],
    order: 'byRung',
  });
  await expectAccessible(root);
});

test('when somebody saved first, the draft stays beside theirs until the reader replaces it', async () => {
  const server = serve();
  openConsole('plans/p1?show=edit');
  await name.fill('Mine');
  const definition = { ...planEntry().definition, target: 50 };
  server.on('GET api/plans/p1', () => gridPlan({ revision: 2, savedBy: 'Bob', definition }));
  server.on('PUT api/plans/p1', () => problem(409, 'Bob changed this plan meanwhile.'));
  await userEvent.keyboard('{Enter}');
  await expect
    .element(page.getByRole('region', { name: /^Bob saved/ }))
    .toHaveTextContent(/Mine.*Runs of each\s*50\s*20/);
  await expect.element(name).toHaveValue('Mine');

  server.on('PUT api/plans/p1', () => gridPlan());
  await button('Replace theirs with mine').click();
  await expect.poll(address).toBe('plans/p1');
  expect(server.seen('PUT api/plans/p1').map(({ body }) => body)).toMatchObject([
    { revision: 1 },
    { revision: 2, name: 'Mine' },
  ]);
});

test('the draft of a plan that was deleted meanwhile can be saved as a new one', async () => {
  const server = serve();
  server.on('POST api/plans', () => gridPlan());
  openConsole('plans/p1?show=edit');
  await page.getByLabelText(/no longer in the application/).click();
  await button('Save').click();
  await expect.element(page.getByRole('alert')).toHaveTextContent('Somebody deleted this');
  await button('Save').click();
  await expect.poll(() => server.seen('POST api/plans')[0]?.body).toMatchObject({ scenarios: [QUOTES] });
});
