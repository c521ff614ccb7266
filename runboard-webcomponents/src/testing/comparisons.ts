import type { CausePage, ComparedPage, ComparedTest, RunComparison, Section } from '../generated/records';
import { counts, summary } from './records';

export const REFUSED: CausePage = {
  total: 1,
  failures: 40,
  causes: [{ id: 'c1', count: 40, errorType: 'java.net.ConnectException', message: 'Connection refused', tests: [] }],
};

/** Run r1 against r0, with these counts. */
export function comparison(totals: Partial<Record<Section, number>>, some: Partial<RunComparison> = {}): RunComparison {
  return {
    head: summary({
      status: 'failed',
      checkout: { branch: 'fees' },
      counts: counts({ total: 90, passed: 28, failed: 62 }),
    }),
    base: summary({
      id: 'r0',
      status: 'passed',
      checkout: { branch: 'main' },
      counts: counts({ total: 88, passed: 88 }),
    }),
    lookedBack: [],
    notes: [],
    causeChanged: 0,
    slowerRule: 'At least twice as long.',
    sections: Object.entries(totals).map(([section, total]) => ({ section: section as Section, total, tests: [] })),
    causes: { ...REFUSED, causes: [] },
    ...some,
  };
}

/** A test that passed in r0, and fails in r1. */
export function newFailure(id: number, some: Partial<ComparedTest> = {}): ComparedTest {
  return {
    identity: `bank.TransferTest#books${id}`,
    name: `books${id}()`,
    fault: false,
    failing: 'newlyFailing',
    causeChanged: false,
    base: { run: 'r0', test: id + 1000, outcome: 'passed', millis: 12 },
    head: { run: 'r1', test: id, outcome: 'failed', millis: 30, message: 'Connection refused' },
    ...some,
  };
}

export function newFailures(total: number, offset = 0): ComparedPage {
  const tests = Array.from({ length: total }, (_, at) => newFailure(at + 1)).slice(offset, offset + 50);
  return { section: 'newlyFailing', total, tests };
}
