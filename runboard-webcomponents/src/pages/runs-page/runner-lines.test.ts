import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import { address, openConsole, streamingServer } from '../../testing/open-console';
import { summary } from '../../testing/records';
import { buildEntry, buildReport, runnerBoard } from '../../testing/runner-boards';
import { runnerEntry } from '../../testing/runners';

const suites = page.getByRole('list', { name: 'Suites' });
const row = (name: string) => suites.getByRole('listitem').filter({ has: page.getByRole('heading', { name }) });

test('each worktree has its own button, and a runner that cannot run says why and can be removed', async () => {
  const gone = { state: 'exited', whyNot: 'It has exited. Start runboard resident.' } as const;
  const server = streamingServer(
    runnerBoard([
      runnerEntry({ match: 'unverified' }),
      runnerEntry({ id: 'a2', checkout: { branch: 'fees' }, match: 'other', environment: 'staging', ...gone }),
    ]),
  );
  server.session.rights.push('manage');
  server.on('DELETE api/runners/a2', () => undefined);
  server.on('POST api/runs', () => ({ id: 'r9' }));
  openConsole('runs');
  for (const text of ['has not run yet', 'unverified', 'other environment: staging', gone.whyNot])
    await expect.element(row('shop').getByText(text)).toBeVisible();
  await page.getByRole('button', { name: 'Remove the runner of shop · fees' }).click();
  expect(server.seen('DELETE api/runners/a2')).toHaveLength(1);

  await page.getByRole('button', { name: 'Warm', exact: true }).click();
  await page.getByRole('button', { name: 'Run all · warm' }).click();
  await expect.poll(address).toBe('runs/r9');
  expect(server.seen('POST api/runs')[0]?.body).toMatchObject({ runner: 'a1', all: true, mode: 'warm' });
});

test('a row says how its runs began and what became of their code, and how a JUnit suite gets buttons', async () => {
  const run = (id: string, suite: string, via: string) =>
    summary({ id, suite, catalogued: false, origin: { via, label: 'Run all' } });
  const warm = { runner: { id: 'a1', mode: 'warm', selected: 3 } } as const;
  const runs = [
    { ...run('live', 'shop', 'page'), ...warm, status: 'running' as const },
    run('old', 'shop', 'maven'),
    run('b', 'bank', 'maven'),
    run('c', 'portal', 'import'),
  ];
  const builds = [
    buildEntry(),
    buildEntry({ id: 'b2', state: 'building', checkout: { branch: 'main', path: '/home/alice/fees' } }),
  ];
  const server = streamingServer(
    runnerBoard([runnerEntry()], { runs, builds, marks: { old: { beforeRebuild: true } } }),
  );
  openConsole('runs?open=shop');
  await expect.element(row('shop').getByRole('link', { name: 'Run all · warm · from the page' })).toBeVisible();
  const count = (suite: string, text: string) => row(suite).getByText(text).elements().length;
  const where = (text: string) => ['shop', 'bank', 'portal'].map((suite) => count(suite, text));
  expect(where('from before the last rebuild')).toEqual([1, 0, 0]);
  expect(where('build failed · main in shop')).toEqual([1, 0, 0]);
  expect(where('building… · main in fees')).toEqual([1, 0, 0]);
  expect(where('start a runner')).toEqual([0, 1, 0]);

  server.on('GET api/builds/b1', () => buildReport({ errors: [{ file: 'Till.java', line: 3, message: 'no' }] }));
  await row('shop').getByRole('button', { name: 'build failed' }).click();
  await expect.element(page.getByRole('dialog').getByText('Till.java:3')).toBeVisible();
});
