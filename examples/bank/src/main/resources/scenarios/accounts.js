/** @import { StepContext, Steps } from 'runboard-webcomponents/scenario' */

/**
 * Calls the bank's API as its portal does.
 *
 * @param {StepContext} t
 * @param {string} method
 * @param {string} path
 * @param {object} [body]
 * @returns {Promise<{ id: string, owner: string, balance: number }>}
 */
export async function call(t, method, path, body) {
  const headers = { 'Content-Type': 'application/json' };
  const response = await t.fetch(`api/${path}`, { method, headers, body: body && JSON.stringify(body) });
  if (!response.ok) throw new Error(`${method} ${path} answered ${response.status}: ${await response.text()}`);
  return response.json();
}

/**
 * Tells this run's customer from one whom a visitor has left in the portal.
 *
 * @param {string} name
 */
export function nameFor(name) {
  return `${name} ${Date.now() % 10_000}`;
}

/**
 * @param {Steps} s
 * @param {string} name
 * @param {number} deposit
 */
export function givenAccount(s, name, deposit) {
  return s.given(`${name} has ${deposit}`, async (t) => {
    const account = await call(t, 'POST', 'accounts', { owner: nameFor(name), deposit });
    t.after(`close ${name}'s account`, (after) => call(after, 'DELETE', `accounts/${account.id}`));
    return account;
  });
}
