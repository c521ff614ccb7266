import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import type { Board, PublishRequest } from '../../generated/records';
import { expectAccessible } from '../../testing/dom';
import { problem } from '../../testing/fake-server';
import { address, openConsole, streamingServer } from '../../testing/open-console';
import { contended } from '../../testing/queues';
import { board, counts, summary } from '../../testing/records';
import { RUN_FACETS, runPage, STORED_RUNS } from '../../testing/stored-runs';
import './history-page';

const link = (name: string) => page.getByRole('link', { name, exact: true });
const tick = (run: string) => page.getByRole('checkbox', { name: `Run ${run},` });
const row = (run: string) => page.getByRole('row').filter({ has: tick(run) });

function serve(some: Partial<Board> = {}) {
  const server = streamingServer(some);
  server.session.rights.push('manage');
  server.on('GET api/run-facets', () => RUN_FACETS);
  server.on('GET api/runs', ({ query }) => runPage({ hidden: query.current ? 7 : undefined }));
  return { server, asked: () => server.seen('GET api/runs').at(-1)?.query };
}

test('each choice is in the address and goes to the server, a search once the typing pauses', async () => {
  const { server, asked } = serve();
  const element = openConsole('history?p=2');
  await expect.element(row('a')).toHaveTextContent(/timeout.*no answer/);
  await expect.element(row('b')).toHaveTextContent(/product bug.*Alice · Charged twice/);
  await expect.element(row('c')).toHaveTextContent('The folder is read-only.');
  expect(asked()).toEqual({ offset: '25', limit: '25' });
  await expectAccessible(element);

  await page.getByRole('combobox', { name: 'Branch' }).selectOptions('main');
  await page.getByRole('checkbox', { name: 'Current version only' }).click();
  await expect.element(page.getByText('hides 7 runs')).toBeVisible();
  await link('Time').click();
  await link('Failures 2').click();
  const field = page.getByRole('searchbox').element() as HTMLInputElement;
  for (const text of ['f', 'fe', 'fee']) Object.assign(field, { value: text }).dispatchEvent(new Event('input'));
  await expect.poll(address).toBe('history/failures?q=fee&branch=main&current=1&sort=time&order=asc');
  await expect.poll(asked).toMatchObject({ q: 'fee', branch: 'main', list: 'failures', order: 'asc', offset: '0' });
  expect(new Set(server.seen('GET api/runs').map(({ query }) => query.q))).toEqual(new Set([undefined, 'fee']));

  history.back();
  await expect.element(page.getByRole('searchbox')).toHaveValue('');
  expect(address()).toBe('history/failures?branch=main&current=1&sort=time&order=asc');
});

test('a page past the end leads to the last, and a refused address shows no rows', async () => {
  const { server } = serve();
  server.on('GET api/runs', ({ query }) => {
    if (query.sort) return problem(400, 'There is no such sort.');
    return runPage(Number(query.offset) > 50 ? { runs: [], lastOffset: 50 } : {});
  });
  openConsole('history?p=9');
  await link('Go to the last page').click();
  await expect.element(link('Page 3')).toHaveAttribute('aria-current', 'page');
  await link('Suite').click();
  await expect.element(page.getByRole('alert')).toHaveTextContent('There is no such sort.');
  expect(page.getByRole('table').elements()).toEqual([]);
});

test('a live row follows the board and moves when it ends, and the focus and the selection stay', async () => {
  const running = summary({ id: 'e', status: 'running', origin: { via: 'api', label: 'Run e' } });
  const { server } = serve({ runs: [running], queue: contended() });
  server.on('GET api/runs', () => runPage({ runs: [running, ...STORED_RUNS] }));
  openConsole('history');
  await tick('e').click();
  const further = { ...running, counts: counts({ total: 9, passed: 5, noResult: 4 }) };
  server.openStreams[0]?.send('board', board({ runs: [further], queue: contended() }));
  await expect.element(row('e')).toHaveTextContent('5 passed');

  const ended = { ...further, status: 'cancelled' } as const;
  server.on('GET api/runs', () => runPage({ runs: [...STORED_RUNS, ended] }));
  server.openStreams[0]?.send('board', board({ runs: [ended], queue: contended() }));
  await expect.element(page.getByRole('row').last()).toHaveTextContent('cancelled');
  await expect.element(tick('e')).toBeChecked();
  expect(tick('e').element().matches(':focus')).toBe(true);

  await page.getByRole('button', { name: 'Stop all' }).click();
  await expect.element(page.getByRole('dialog')).toHaveTextContent('Stop all: discard');
});

test('a selection is published by right-click, and what was refused is named', async () => {
  const { server } = serve();
  server.on('POST api/publications', ({ body }) => ({
    runs: (body as PublishRequest).runs.map((run) =>
      run === 'a' ? { run, outcome: 'refused', reason: 'Review it first.' } : { run, outcome: 'accepted' },
    ),
  }));
  openConsole('history/unpublished');
  await tick('a').click();
  await tick('c').click({ modifiers: ['Shift'] });
  await row('b').click({ button: 'right' });
  await userEvent.keyboard('{Enter}');
  await expect.element(page.getByRole('alert')).toHaveTextContent('a was refused. Review it first.');
  await expect.element(page.getByText('2 runs handed over')).toBeVisible();
  expect(server.seen('POST api/publications')[0]?.body).toEqual({ runs: ['a', 'b', 'c'] });
});

test('a run leads back to the list that it was opened from, and two are compared with the older as the base', async () => {
  const { server } = serve();
  server.on('GET api/runs', () => runPage({ runs: [summary({ id: 'r1', suite: 'shop' }), ...STORED_RUNS] }));
  openConsole('history/unreviewed?branch=main');
  await link('shop').click();
  await page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('link', { name: 'History' }).click();
  expect(address()).toBe('history/unreviewed?branch=main');

  await tick('a').click();
  await tick('d').click();
  await page.getByRole('button', { name: 'Compare selected' }).click();
  expect(address()).toBe('compare?base=d&head=a');
});

test('an outage is told once, by the console', async () => {
  const { server } = serve();
  openConsole('history');
  await expect.element(row('a')).toBeVisible();
  server.down = true;
  server.onStream = (stream) => stream.fail();
  server.openStreams[0]?.fail();
  await expect.element(page.getByRole('status', { name: 'Connection' })).toHaveTextContent('disconnected');
  await page.getByRole('link', { name: 'Failures' }).click();
  await expect.element(row('a')).not.toBeInTheDocument();
  expect(page.getByRole('alert').elements()).toHaveLength(1);
});
