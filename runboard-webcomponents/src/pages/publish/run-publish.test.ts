import { expect, test, vi } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { ConsoleClient } from '../../client/console-client';
import { returnToGallery } from '../../client/gallery-entrance';
import type { Publication, Standing } from '../../generated/records';
import { expectAccessible, show } from '../../testing/dom';
import { FakeServer, MOUNT } from '../../testing/fake-server';
import { summary } from '../../testing/records';
import './run-publish';

const run = (some: Partial<Standing>) => summary({ standing: { reviewable: false, publishable: true, ...some } });
const having = (some: Omit<Publication, 'at'>) => run({ publication: { at: 1, ...some } });
const button = (name: string | RegExp) => page.getByRole('button', { name });

async function showButton(manages: boolean, shown = run({})) {
  const server = new FakeServer();
  server.session = { ...server.session, rights: manages ? ['view', 'manage'] : ['view', 'run', 'publish'] };
  server.on('POST api/publications', () => ({ runs: [{ run: 'r1', outcome: 'accepted' }] }));
  const client = new ConsoleClient(MOUNT);
  await client.api.openSession();
  const element = show('rb-run-publish', { client, run: shown });
  await element.updateComplete;
  return { server, element, press: () => element.renderRoot.querySelector<HTMLElement>('.button')?.click() };
}

test('the focus follows a run from Publish through pending to its link', async () => {
  const { server, element } = await showButton(true);
  const focused = () => element.shadowRoot?.activeElement?.textContent.trim();
  element.renderRoot.querySelector('button')?.focus();
  await userEvent.keyboard('{Enter}');
  await expect.poll(() => server.seen('POST api/publications').map(({ body }) => body)).toEqual([{ runs: ['r1'] }]);

  element.run = having({ state: 'pending' });
  await expect.poll(focused).toBe('Publishing…');
  element.run = having({ state: 'published', location: 'api/gallery/a.html' });
  const link = page.getByRole('link', { name: 'Published' });
  await expect.poll(focused).toBe('Published');
  await expect.element(link).toHaveAttribute('href', `${MOUNT.href}api/gallery/a.html`);
  await expect.element(page.getByRole('link', { name: 'Gallery' })).toBeVisible();
});

test('a button that cannot work says why, and asks nothing', async () => {
  const { server, element, press } = await showButton(true, run({ publishable: false, whyNot: 'Review it first.' }));
  press();
  await expect.element(page.getByRole('alert')).toHaveTextContent('Review it first.');
  element.run = run({});
  await expect.element(page.getByRole('alert')).not.toBeInTheDocument();
  expect(server.seen('POST api/publications')).toEqual([]);
});

test('the right to publish results is not enough', async () => {
  (await showButton(false)).press();
  await expect.element(page.getByRole('alert')).toHaveTextContent('needs the "manage" right');
});

test('a problem opens as text, and a refused retry says why', async () => {
  const { server, element, press } = await showButton(true, having({ state: 'failed', problem: '<b>Full</b>' }));
  server.on('POST api/publications', () => ({ runs: [{ run: 'r1', outcome: 'refused', reason: 'It is stuck.' }] }));
  await button(/Not published/).click();
  await expect.element(page.getByText('<b>Full</b>', { exact: true })).toBeVisible();
  press();
  await expect.element(page.getByRole('alert')).toHaveTextContent('It is stuck.');
  await expectAccessible(element);
});

test('an address that is not on the web is shown, and is no link', async () => {
  await showButton(true, having({ state: 'published', location: 's3://reports/a.html' }));
  await expect.element(page.getByText('Published: s3://reports/a.html')).toBeVisible();
  await expect.element(page.getByRole('link')).not.toBeInTheDocument();
});

test('a report that was asked for without the cookie is asked for again, at its place, once the reader is let in', async () => {
  new FakeServer();
  const { api } = new ConsoleClient(MOUNT);
  const replace = vi.fn();
  returnToGallery(api, { hash: '#?test=4', replace });
  expect(replace).not.toHaveBeenCalled();
  await api.openSession();
  expect(replace).toHaveBeenCalledWith(expect.stringMatching(/^\?at=\d+#\?test=4$/));
});
