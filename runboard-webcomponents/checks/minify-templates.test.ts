import { expect, test } from 'vitest';
import { minifyTemplatesIn } from '../scripts/minify-templates.js';

test('CSS loses its comments and spaces, but not those in a string, a selector, a sum or between expressions', () => {
  const source =
    "css`\n  /* It's a note. */\n  a :hover,\n  b {\n    content: '…, ; ';\n    inset: ${x} ${y} calc(1px + 2%);\n  }\n`";
  expect(minifyTemplatesIn(source)).toBe("css`a :hover,b{content:'…, ; ';inset:${x} ${y} calc(1px + 2%)}`");
});

test('markup keeps a line break wherever it had one, and other templates are left alone', () => {
  const source = 'html`<b>“a”</b>\n    ${html`<i>\n      ${`\n  kept`}</i>`}`';
  expect(minifyTemplatesIn(source)).toBe('html`<b>“a”</b>\n${html`<i>\n${`\n  kept`}</i>`}`');
});
