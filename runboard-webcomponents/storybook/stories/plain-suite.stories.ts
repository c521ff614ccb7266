import { html } from 'lit';
import type { Failure, LogLine, RunChoice } from '../../src/index';
import { cases, plainSuite } from '../../src/testing/plain-suite';
import { attempt, ATTEMPT } from '../../src/testing/records';

export default { title: 'Plain suite' };

const failure: Failure = {
  kind: 'assertion',
  message: 'expected: <30> but was: <29>',
  expected: 30,
  actual: 29,
  stack: [
    'org.opentest4j.AssertionFailedError: expected: <30> but was: <29>',
    '\tat org.junit.jupiter.api.Assertions.assertEquals(Assertions.java:531)',
    '\tat shop.cart.CartTest.totals(CartTest.java:48)',
  ].join('\n'),
  parts: [
    { kind: 'text', lines: 1 },
    { kind: 'framework', lines: 1 },
    { kind: 'own', lines: 1 },
  ],
};

const output: LogLine[] = [
  { entity: 'log', id: 11, attempt: ATTEMPT, at: 0, stream: 'out', text: '\x1b[32mINFO\x1b[0m 3 items in the cart' },
  { entity: 'log', id: 12, attempt: ATTEMPT, at: 0, stream: 'err', text: 'Rounding lost a cent' },
];

function suite() {
  const failed = { outcome: 'failed', message: failure.message } as const;
  return plainSuite(
    [
      ['shop/cart/CartTest/totals', failed],
      ['shop/cart/CartTest/adds an item'],
      ...cases('shop/pay/CardTest', 90),
      ...cases('shop/pay/InvoiceTest', 90),
    ],
    { 1: [attempt({ status: 'failed', failure }), ...output] },
  );
}

function inTrouble() {
  const source = suite();
  const lane = { entity: 'lane' as const, openedAt: 0, finished: 60, running: [], peakMemory: 2e8 };
  source.changeOutline([
    { ...lane, id: -101, name: 'fork 1', running: [3] },
    { ...lane, id: -102, name: 'fork 2', lost: 'its process ended' },
    { ...lane, id: -103, name: 'fork 3', stalledTest: 4, stalledAt: 'at java.net.Socket.read' },
    { entity: 'fault', id: -104, at: 0, name: 'StockTest', failure: { kind: 'error', message: 'Connection refused' } },
  ]);
  return source;
}

const view = (choice: RunChoice) => html`<rb-run-view .source=${suite()} .choice=${choice}></rb-run-view>`;

export const Failed = () => view({});
export const Zoomed = () => view({ in: ['shop', 'pay'] });
export const TestPage = () => view({ test: 1, alone: true });
export const Output = () => html`<rb-output .lines=${output}></rb-output>`;
export const Lanes = () => html`<rb-lanes .source=${inTrouble()}></rb-lanes>`;
export const Faults = () => html`<rb-faults .source=${inTrouble()}></rb-faults>`;
