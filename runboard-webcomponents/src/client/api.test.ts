import { expect, test } from 'vitest';
import { FakeServer, MOUNT, problem } from '../testing/fake-server';
import { Api } from './api';

test("every POST carries the host's CSRF token", async () => {
  const server = new FakeServer();
  server.session = { ...server.session, csrfHeader: 'X-CSRF', csrfToken: 'abc' };
  server.on('POST api/runs/r1/cancel', () => undefined);
  const api = new Api(MOUNT);
  await api.openSession();
  await api.cancel('r1');
  expect(server.seen('POST api/runs/r1/cancel')[0]?.headers.get('X-CSRF')).toBe('abc');
});

test("a problem's detail is the error's message, and locks nobody out", async () => {
  new FakeServer().on('POST api/runs', () => problem(403, 'It is not allowed.'));
  const api = new Api(MOUNT);
  await expect(api.start({ scenarios: ['a'] })).rejects.toThrow('It is not allowed.');
  expect(api.lockout).toBeUndefined();
});

test.each([
  { status: 200, signIn: 'host' },
  { status: 302, signIn: 'host' },
  { status: 502, signIn: undefined },
])('HTML with status $status in place of JSON means signing in by: $signIn', async ({ status, signIn }) => {
  new FakeServer().on(
    'GET api/catalog',
    () => new Response('<html>', { status, headers: { 'Content-Type': 'text/html' } }),
  );
  const api = new Api(MOUNT);
  await expect(api.catalog()).rejects.toThrow();
  expect(api.lockout?.signIn).toBe(signIn);
});

async function withStaleToken() {
  const server = new FakeServer();
  server.session = { ...server.session, csrfHeader: 'X-CSRF', csrfToken: 'old' };
  server.on('POST api/runs/r1/cancel', ({ headers }) =>
    headers.get('X-CSRF') === 'new' ? undefined : problem(403, 'Forbidden.'),
  );
  const api = new Api(MOUNT);
  await api.openSession();
  return { server, api };
}

test('a refused POST is tried once more, with the token that the host has now', async () => {
  const { server, api } = await withStaleToken();
  await expect(api.cancel('r1')).rejects.toThrow('Forbidden.');
  expect(server.seen('POST api/runs/r1/cancel')).toHaveLength(2);
  server.session = { ...server.session, csrfToken: 'new' };
  await expect(api.cancel('r1')).resolves.toBeUndefined();
});

test('a POST after signing out locks the reader out', async () => {
  const { server, api } = await withStaleToken();
  server.on('GET api/session', () => new Response(null, { status: 302 }));
  await expect(api.cancel('r1')).rejects.toThrow('sign in again');
  expect(api.lockout?.signIn).toBe('host');
});
