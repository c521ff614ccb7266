import type { EntityUnion, Failure } from '../generated/records';
import { attempt, check, counts, edge, group, step, summary, testCase } from './records';

const source = { file: 'bank/TransferScenarios.java', line: 48 };
const failure: Failure = {
  kind: 'assertion',
  message: "Bob's balance: expected 30, got 29",
  hint: 'Still wrong after 14 polls.',
  expected: 30,
  actual: 29,
  source,
  stack: 'at bank.TransferScenarios.settles',
};
const totals = counts({ total: 3, passed: 2, failed: 1 });

const outline: EntityUnion[] = [
  group(1, 'Transfers', { outcome: 'failed', counts: totals }),
  testCase(2, 'Refuses an overdraft', { group: 1 }),
  testCase(3, 'Settles both sides', { group: 1, outcome: 'failed' }),
  testCase(4, 'Is idempotent', { group: 1, tags: ['smoke'] }),
];

const detail: EntityUnion[] = [
  attempt({ status: 'failed', failure, failedStep: 16, criticalEnd: 16 }),
  step(11, 'Alice has 100', { keyword: 'Given', startedAt: 0, endedAt: 200 }),
  step(12, 'Bob has 0', { keyword: 'Given', startedAt: 200, endedAt: 250 }),
  step(13, 'Alice sends 30', { keyword: 'When', startedAt: 250, endedAt: 500, criticalAfter: 11, result: { fee: 1 } }),
  step(14, 'both sides settle', { kind: 'parallel', status: 'failed', startedAt: 500, endedAt: 1000 }),
  step(15, 'Alice has 70', { keyword: 'Then', parent: 14, startedAt: 500, endedAt: 600 }),
  step(16, 'Bob has 30', {
    keyword: 'Then',
    parent: 14,
    status: 'failed',
    failure,
    startedAt: 500,
    endedAt: 1000,
    criticalAfter: 13,
  }),
  step(17, 'the ledger balances', { keyword: 'Then', status: 'notReached', reason: 'Bob has 30 failed' }),
  edge(20, 11, 13),
  edge(21, 12, 13),
  edge(22, 13, 15),
  edge(23, 13, 16),
  check(24, 16, 'passed', { name: 'status', expected: 'SETTLED', actual: 'SETTLED' }),
  check(25, 16, 'failed', { name: "Bob's balance", expected: 30, actual: 29, polls: 14 }),
  {
    entity: 'branch',
    id: 26,
    step: 13,
    at: 300,
    name: 'fee payer',
    candidates: ['sender', 'receiver'],
    taken: 'receiver',
  },
  { entity: 'checkpoint', id: 27, step: 13, at: 350, name: 'debited' },
  {
    entity: 'source',
    id: 28,
    file: source.file,
    firstLine: 47,
    lines: ['  sent.get();', '  t.eventually(30);', '});'],
  },
];

/** A finished run of three tests. In test 3, step 16 fails on a value from step 13. */
export const failedTransfer = {
  summary: summary({ status: 'failed', counts: totals, endedAt: 3400 }),
  outline,
  details: new Map<number, EntityUnion[]>([
    [2, [attempt({ id: 30 }), step(31, 'it is refused', { attempt: 30, startedAt: 0, endedAt: 5 })]],
    [3, detail],
  ]),
  failure,
};
