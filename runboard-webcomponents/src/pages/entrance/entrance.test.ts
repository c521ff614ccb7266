import { expect, test } from 'vitest';
import { page } from 'vitest/browser';
import type { SignIn } from '../../generated/records';
import { expectAccessible } from '../../testing/dom';
import { problem } from '../../testing/fake-server';
import { address, openConsole, streamingServer } from '../../testing/open-console';

function lockWithToken(): void {
  const server = streamingServer();
  server.on('GET api/session', () => problem(401, 'The token is in the file named token.', 'token'));
  server.on('POST sign-in', ({ body }) => {
    if ((body as SignIn).token !== 'right') return problem(401, 'That is not the token.', 'token');
    server.on('GET api/session', () => server.session);
    return undefined;
  });
}

async function signIn(token: string): Promise<void> {
  await page.getByLabelText('Token').fill(token);
  await page.getByRole('button', { name: 'Sign in' }).click();
}

test('the form says where the token is, refuses a wrong one, and carries on to the page asked for', async () => {
  lockWithToken();
  const element = openConsole('runs/r1?status=failed');
  await expect.element(page.getByText('The token is in the file named token.')).toBeVisible();
  await signIn('wrong');
  await expect.element(page.getByRole('alert')).toHaveTextContent('That is not the token.');
  await expectAccessible(element);
  await signIn(' right ');
  await expect.element(page.getByRole('region', { name: 'Failure' })).toBeVisible();
  expect(address()).toBe('runs/r1?status=failed');
});

test('a stale link says so, and leads to the runs after signing in', async () => {
  lockWithToken();
  openConsole('sign-in?code=old');
  await expect.element(page.getByText('has been used or has expired')).toBeVisible();
  await signIn('right');
  await expect.poll(address).toBe('runs');
});

test("a host's session that has ended offers a reload", async () => {
  streamingServer().on('GET api/session', () => problem(401, 'Sign in to the application.', 'host'));
  openConsole('runs');
  await expect.element(page.getByRole('heading', { name: 'Your session has ended' })).toBeVisible();
  await expect.element(page.getByRole('button', { name: 'Reload' })).toBeVisible();
});

test('a closed console gives its reason', async () => {
  streamingServer().on('GET api/session', () => problem(503, 'runboard.access is "open".'));
  openConsole('runs');
  await expect.element(page.getByRole('alert')).toHaveTextContent('runboard.access is "open".');
});
