import { expect, test } from 'vitest';
import { page, userEvent } from 'vitest/browser';
import { show } from '../../testing/dom';
import { failedTransfer } from '../../testing/failed-transfer';
import { MOUNT, problem } from '../../testing/fake-server';
import { streamingServer } from '../../testing/open-console';
import './live-console';

function showInALongPage(): HTMLElement {
  const element = show('rb-live-console', { mount: MOUNT.pathname.slice(0, -1) });
  element.style.marginBlock = '1500px';
  return element;
}

test("moving about leaves the page's address and scroll position alone, and links lead to the real console", async () => {
  streamingServer({ runs: [failedTransfer.summary] });
  const address = location.href;
  showInALongPage().scrollIntoView();
  const top = scrollY;
  const link = page.getByRole('link', { name: 'bank failed' });
  await expect.element(link).toHaveAttribute('href', `${MOUNT.href}runs/r1`);
  await link.click();
  await expect.element(page.getByRole('row', { name: 'Alice sends 30' })).toBeVisible();
  expect([location.href, scrollY]).toEqual([address, top]);
});

test('keys count only while the focus is inside', async () => {
  streamingServer();
  showInALongPage();
  await expect.element(page.getByRole('searchbox')).toBeVisible();
  const outside = new KeyboardEvent('keydown', { key: '?', bubbles: true, cancelable: true });
  document.body.dispatchEvent(outside);
  expect(outside.defaultPrevented).toBe(false);
  await page.getByRole('link', { name: 'Board', exact: true }).click();
  await userEvent.keyboard('?');
  await expect.element(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
});

test('the sign-in form does not take the focus', async () => {
  streamingServer().on('GET api/session', () => problem(401, 'The token is in a file.', 'token'));
  showInALongPage();
  await expect.element(page.getByLabelText('Token')).toBeVisible();
  expect(document.activeElement).toBe(document.body);
});
