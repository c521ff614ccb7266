/** @import { Steps } from 'runboard-webcomponents/scenario' */

/** @param {Steps} s */
export default function (s) {
  s.setUp('the letter is open', async (t) => {
    t.frame.screenshotEachStep();
    await t.frame.open('/letter');
    await t.frame.fill('input', 'Alice');
  });
  s.then('it is fit to send', async (t) => {
    const letter = `${t.frame.text('p')} Your code is ${t.secret('tr0ub4dor')}.`;
    void t.attach('letter', 'text/plain', letter);
    void t.attach('film', 'video/webm', new Blob([new Uint8Array(11 * 2 ** 20)]));
    await t.judge('must contain "please"\nmust have at most 20 words', letter);
  });
}
