/** @import { Steps } from 'runboard-webcomponents/scenario' */

/**
 * Step for step the same as the Java scenario in BothHostsIT.
 *
 * @param {Steps} s
 */
export default function (s) {
  const open = s.parallel('open accounts');
  const alice = open.given('Alice has 100', (t) => t.cleanUp({ balance: 100, password: 'in-both-hosts' }, () => {}));
  const bob = open.given('Bob has 0', async (t) => (await t.read(alice)).balance - 100);
  s.group('moves', (g) =>
    g.loop('each amount', [10, 20], (each, amount) => each.act('sends', (t) => t.note('amount', amount))),
  );
  s.parallel('both sides', (p) => {
    p.then('Alice is fine', async (t) => {
      let polls = 0;
      t.log(`using ${t.secret('told-as-secret')}`);
      await t.eventually('polls', 3, () => ++polls);
      t.checkThat('balance', (await t.read(alice)).balance, 'is even', (n) => n % 2 === 0);
    });
    p.then('Bob has 30', async (t) => {
      t.softly().check('balance', 30, t.attempt === 1 ? await t.read(bob) : 30);
      t.check('owners', ['Bob'], ['Bob']);
    });
  });
  s.group('afterwards', (g) => g.then('the books close', () => {}));
}
