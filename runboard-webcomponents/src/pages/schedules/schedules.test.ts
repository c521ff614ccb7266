import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import type { ScheduleEntry } from '../../generated/records';
import { expectAccessible } from '../../testing/dom';
import { problem } from '../../testing/fake-server';
import { address, openConsole, streamingServer } from '../../testing/open-console';
import { entry } from '../../testing/records';
import { schedule, scheduleListing, timing } from '../../testing/schedules';

const ENTRIES = [
  entry('Accounts', 'Opens'),
  entry('Accounts', 'Closes', {
    variants: [{ name: 'cash', fixed: {} }],
    parameters: [{ name: 'fee', type: 'integer', rule: 'a whole number', byDefault: '1', choices: [] }],
  }),
  entry('Portal', 'Loads', { host: 'browser' }),
];

function serve(...schedules: ScheduleEntry[]) {
  const server = streamingServer();
  server.session.rights = ['view', 'run', 'manage'];
  server.on('GET api/catalog', () => ({ entries: ENTRIES, collections: [], mostWorkers: 4, problems: [] }));
  server.on('GET api/schedules', () => scheduleListing(schedules, ENTRIES.length));
  server.on('GET api/schedule-timing', ({ query }) => timing(query.cron ? { cron: query.cron } : {}));
  return { server, schedules };
}

const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });

test('the counters filter, and a search keeps them in the address', async () => {
  serve(schedule('Accounts/Opens'));
  const element = openConsole('scenarios?show=schedule');
  await expect.element(page.getByText('not scheduled').last()).toBeVisible();
  await expectAccessible(element);

  await button('2 no schedule').click();
  await page.getByRole('searchbox').fill('Accounts');

  await expect.poll(address).toBe('scenarios?q=Accounts&show=schedule&only=unscheduled');
  await expect.element(button('Run 1 match')).toBeVisible();
});

test('a cron that the builder cannot express is saved as it was', async () => {
  const { server } = serve(schedule('Accounts/Opens', { timing: timing({ cron: '0 3 1 * *', rhythm: undefined }) }));
  server.on('PUT api/schedules/nightly', () => ({}));
  const element = openConsole('scenarios');
  await button(/^Schedule · .* Opens/).click();
  await page.getByRole('combobox', { name: 'Time zone' }).selectOptions('Asia/Tokyo');
  await expectAccessible(element);
  await button('Save').click();

  await expect
    .poll(() => server.seen('PUT api/schedules/nightly')[0]?.body)
    .toMatchObject({ cron: '0 3 1 * *', zone: 'Asia/Tokyo', revision: 1 });
});

test('somebody else’s change is shown, and saved over only by choice', async () => {
  const { server, schedules } = serve(schedule('Accounts/Opens'));
  const revisions = () => server.seen('PUT api/schedules/nightly').map(({ body }) => (body as ScheduleEntry).revision);
  server.on('PUT api/schedules/nightly', () => (revisions().at(-1) === 2 ? {} : problem(409, 'Nothing was changed.')));
  openConsole('scenarios');
  await button(/^Schedule · .* Opens/).click();
  await page.getByRole('textbox', { name: 'Environment' }).fill('staging');
  schedules[0] = schedule('Accounts/Opens', { revision: 2, savedBy: 'bob' });

  await button('Save').click();
  await expect.element(page.getByText('bob has changed this schedule')).toBeVisible();
  await button('keep mine, to save over it').click();
  await button('Save').click();

  await expect.poll(revisions).toEqual([1, 2]);
  expect(server.seen('PUT api/schedules/nightly')[1]?.body).toMatchObject({ environment: 'staging' });
});

test('a stored variant and its values are in the form, and go back with a change', async () => {
  const work = { scenarios: ['Accounts/Closes'], variant: 'cash', parameters: { fee: '7' } };
  const { server } = serve(schedule('Accounts/Closes', { work }));
  server.on('PUT api/schedules/nightly', () => ({}));
  openConsole('scenarios');
  await button(/^Schedule · .* Closes/).click();
  const fee = page.getByRole('dialog').getByRole('textbox', { name: 'fee' });
  await expect.element(fee).toHaveValue('7');
  await fee.fill('8');
  await userEvent.keyboard('{Enter}');

  await expect
    .poll(() => server.seen('PUT api/schedules/nightly')[0]?.body)
    .toMatchObject({ work: { ...work, parameters: { fee: '8' } } });
});

test('stored workers outlast an edit, and a variant that is gone stays on show', async () => {
  const work = { scenarios: ['Accounts/Closes'], variant: 'cheque', workers: 2 };
  const { server } = serve(schedule('Accounts/Closes', { work }));
  server.on('PUT api/schedules/nightly', () => ({}));
  openConsole('scenarios');
  await button(/^Schedule · .* Closes/).click();
  const variant = page.getByRole('dialog').getByRole('combobox', { name: 'Variant' });
  await expect.element(variant).toHaveDisplayValue('cheque (no longer offered)');
  await variant.selectOptions('cash');
  await button('Save').click();

  await expect
    .poll(() => server.seen('PUT api/schedules/nightly')[0]?.body)
    .toMatchObject({ work: { variant: 'cash', workers: 2 } });
});

test('the context menu works by keyboard, and a browser scenario says why it cannot be scheduled', async () => {
  serve();
  openConsole('scenarios');
  await page.getByRole('heading', { name: 'Loads' }).click({ button: 'right' });
  await expect.element(page.getByRole('menuitem', { name: 'Run' })).toBeVisible();
  await userEvent.keyboard('{ArrowDown}{Enter}');

  await expect.element(page.getByRole('dialog')).toHaveTextContent('with no page open');
  await expect.element(button('Save')).not.toBeInTheDocument();
});
