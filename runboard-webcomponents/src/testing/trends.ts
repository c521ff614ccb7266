import type {
  FlakyLedger,
  Outcome,
  ResultTally,
  RunMention,
  SuiteTrend,
  TestHistory,
  TestResult,
} from '../generated/records';
import { counts } from './records';

const HOUR = 3_600_000;

function mention(number: number, some: Partial<RunMention> = {}): RunMention {
  const commit = (0xa1b2c3d + number * 0x10101).toString(16);
  return {
    id: `r${number}`,
    at: Date.UTC(2026, 2, 2) + number * HOUR,
    branch: 'main',
    commit,
    uncommitted: false,
    ...some,
  };
}

function tally(some: Partial<ResultTally> = {}): ResultTally {
  return { runs: 10, passed: 7, passedOnRetry: 1, failed: 2, skipped: 0, passRate: 0.7, medianMillis: 420, ...some };
}

function result(number: number, outcome: Outcome): TestResult {
  return {
    run: mention(number, { uncommitted: number === 9 }),
    node: 2,
    outcome,
    millis: 380 + ((number * 37) % 90),
    variant: 'premium',
  };
}

/** A test that has failed in its last two runs. */
export function testHistory(some: Partial<TestHistory> = {}): TestHistory {
  const outcomeOf = (number: number) => (number > 8 ? 'failed' : number === 4 ? 'passedOnRetry' : 'passed');
  return {
    suite: 'bank',
    repository: 'acme/bank',
    identity: 'Fees/Charges <b>once</b>',
    name: 'Charges <b>once</b>',
    variant: 'premium',
    occurrence: 0,
    total: 10,
    results: [10, 9, 8, 7, 6, 5, 4, 3, 2, 1].map((number) => result(number, outcomeOf(number))),
    tally: tally(),
    streak: { failures: 2, firstFailure: result(9, 'failed'), lastPass: result(8, 'passed') },
    variants: [
      {
        variant: 'basic',
        tally: tally({ runs: 4, passed: 4, passedOnRetry: 0, failed: 0, passRate: 1, medianMillis: 95 }),
      },
      { variant: 'premium', tally: tally() },
    ],
    choices: { branches: ['fees', 'main'], environments: ['test'] },
    indexing: 0,
    ...some,
  };
}

export function suiteTrend(some: Partial<SuiteTrend> = {}): SuiteTrend {
  const points = [0, 0, 1, 0, 0, 3, 0, 0, 0, 0, 1, 1].map((failed, at) => {
    const total = 5000 + at * 20;
    return {
      run: mention(at + 1),
      status: failed ? ('failed' as const) : ('passed' as const),
      counts: counts({ total, failed, passed: total - failed }),
      passRate: (total - failed) / total,
      millis: 40_000 + at * 900,
    };
  });
  const choices = { branches: ['fees', 'main'], environments: [] };
  return {
    suite: 'bank',
    repository: 'acme/bank',
    source: 'build',
    sources: ['application', 'build'],
    points,
    leftOut: 3,
    choices,
    ...some,
  };
}

export function flakyLedger(some: Partial<FlakyLedger> = {}): FlakyLedger {
  const { suite, repository, identity, variant, name } = testHistory();
  const lapses = {
    passedOnRetry: 1,
    contradicted: 2,
    commits: [],
    tally: tally(),
    lastRun: 'r10',
    lastNode: 2,
    message: 'The fee was 0',
  };
  const tests = [{ suite, repository, identity, variant, name, occurrence: 0, ...lapses }];
  return { runs: 15, unknownCode: 2, indexing: 0, total: 1, tests, ...some };
}
