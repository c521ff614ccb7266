import { expect, test } from 'vitest';
import { readCallStack } from './call-stack';
import { HelperCalls } from './helper-calls';

const BASE = 'http://shop.test/modules/';

const CHROME = `Error
    at add (http://shop.test/assets/executor.js:1:90)
    at Object.signIn [as enter] (${BASE}users.js:4:5)
    at ${BASE}carts.js:9:20
    at Array.forEach (<anonymous>)
    at Module.fillCart (${BASE}carts.js:9:9)
    at ${BASE}shop.js:3:30
    at fill (http://shop.test/assets/executor.js:1:200)
    at async buys (${BASE}shop.js:3:5)`;

const FIREFOX = `add@http://shop.test/assets/executor.js:1:90
signIn@${BASE}users.js:4:5
fillCart/<@${BASE}carts.js:9:20
fillCart@${BASE}carts.js:9:9
buys/<@${BASE}shop.js:3:30
fill@http://shop.test/assets/executor.js:1:200
async*buys@${BASE}shop.js:3:5`;

test.each([CHROME, FIREFOX])('the named functions between the block’s declaration and the step are helpers', (text) => {
  expect(readCallStack(text, BASE)).toMatchObject({
    source: { file: 'users.js', line: 4 },
    helpers: [
      { name: 'fillCart', source: { file: 'carts.js', line: 9 }, calledAt: { file: 'shop.js', line: 3 } },
      { name: 'signIn', source: { file: 'users.js', line: 4 }, calledAt: { file: 'carts.js', line: 9 } },
    ],
  });
});

test('neighbouring steps share a call, and a second call on the same line is another', () => {
  const calls = new HelperCalls();
  const again = CHROME.replace('shop.js:3:30', 'shop.js:3:50');

  const entered = [CHROME, CHROME, again].map((text) => calls.enter(1, undefined, readCallStack(text, BASE).helpers));

  expect(entered.map(({ begun, call }) => [begun.length, call])).toEqual([
    [2, 2],
    [0, 2],
    [2, 4],
  ]);
});
