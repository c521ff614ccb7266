/** @import { StepContext, Steps } from 'runboard-webcomponents/scenario' */
import { call, givenAccount, nameFor } from './accounts.js';

/** @param {Steps} s */
export function opensAnAccount(s) {
  s.setUp('the portal is open', (t) => t.frame.open('/'));
  const opened = s.when('Carol fills in the form with 250', async (t) => {
    const owner = nameFor('Carol');
    await t.frame.fill('#open [name=owner]', owner);
    await t.frame.fill('#open [name=deposit]', '250');
    await t.frame.click('#open button');
    const id = (await t.frame.find('#accounts [aria-pressed=true]')).dataset.account;
    t.after("close Carol's account", (after) => call(after, 'DELETE', `accounts/${id}`));
    return { id, owner };
  });
  s.parallel('the page and the bank agree', (p) => {
    p.then('the page shows her balance', async (t) => {
      const { id, owner } = await t.read(opened);
      t.check('message', `Opened an account for ${owner}.`, t.frame.text('#message'));
      await t.eventually('balance on the page', '250', () => shownBalance(t, id));
    });
    p.then('the API has her account', async (t) => {
      const account = await call(t, 'GET', `accounts/${(await t.read(opened)).id}`);
      t.check('balance', 250, account.balance);
    });
  });
}

/** @param {Steps} s */
export function sendsMoney(s) {
  const open = s.parallel('open accounts');
  const alice = givenAccount(open, 'Alice', 200);
  const bob = givenAccount(open, 'Bob', 0);
  s.act('Alice sends 60 from the portal', async (t) => {
    t.frame.screenshotEachStep();
    await t.frame.open('/');
    await t.frame.fill('#transfer [name=from]', (await t.read(alice)).id);
    await t.frame.fill('#transfer [name=to]', (await t.read(bob)).id);
    await t.frame.fill('#transfer [name=amount]', '60');
    await t.frame.click('#transfer button');
  });
  s.then('she is told the fee', (t) =>
    t.eventually('message', 'Sent 60 with a fee of 1.', () => t.frame.text('#message')),
  );
  s.parallel('both balances update without a reload', (p) => {
    p.then('Alice has 139', async (t) => {
      const { id } = await t.read(alice);
      await t.eventually("Alice's balance on the page", '139', () => shownBalance(t, id));
    });
    p.then('Bob has 60', async (t) => {
      const { id } = await t.read(bob);
      await t.eventually("Bob's balance on the page", '60', () => shownBalance(t, id));
      t.note('statement', t.frame.text('#statement-title'));
    });
  });
}

/**
 * @param {StepContext} t
 * @param {string | undefined} account
 */
function shownBalance(t, account) {
  return t.frame.text(`[data-account="${account}"] strong`);
}
