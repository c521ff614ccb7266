/** @import { Steps } from 'runboard-webcomponents/scenario' */

export function throwsWhileDeclaring() {
  throw new Error('no fixtures today');
}

/** @param {Steps} s */
export function throwsInAStep(s) {
  s.act('breaks', () => {
    throw new TypeError('<b>not</b> a function');
  });
}

/** @param {Steps} s */
export function waitsForTheHost(s) {
  s.setUp('something to tidy', (t) => t.after('tidy', (after) => after.fetch('/tidied')));
  s.then('the host says go', (t) =>
    t.within(100_000).eventually('answer', 'go', async () => (await t.fetch('/state')).text()),
  );
}

/** @param {Steps} s */
export function framesAPage(s) {
  s.act('opens it', (t) => t.frame.open('/state'));
}

/** @param {Steps} s */
export function manySteps(s) {
  s.loop('many', Array(2500).keys(), (each, n) =>
    each.then('checks', (t) => t.check('text', 'é'.repeat(n), 'é'.repeat(n))),
  );
}

/** @param {Steps} s */
export function opensNoPage(s) {
  s.act('opens it', (t) => t.frame.open('/nowhere'));
}

/** @param {Steps} s */
export function throwsBehindAFetch(s) {
  s.then('forgets to wait', (t) => {
    void t.fetch('/state').then(() => {
      throw new Error('nobody waited for this');
    });
  });
}

/** @param {Steps} s */
export function readsItsInputs(s) {
  s.then(`in ${s.variant()}, one more is ${Number(s.parameter('amount')) + 1}`, (t) =>
    t.check('type', 'number', typeof t.parameter('amount')),
  );
}
