import type { RunSummary, TestCase } from '../generated/records';
import type { RunOptions } from '../model/run-source';

type Request = [scenarios: string[], options: RunOptions];

/** Asks for these tests of a run again, each with its variant and its values, on as many workers. */
export function sameTests(run: RunSummary, tests: readonly TestCase[]): Request {
  const cases = tests.map(({ identity, variant, parameters }) => ({ scenario: identity, variant, parameters }));
  return [[], { cases, workers: workersOf(run) }];
}

/** A collection is asked for as it is now, so that the new run shows in its view. */
export function sameRun(run: RunSummary, tests: readonly TestCase[]): Request {
  const { collection, variant, parameters } = run;
  return collection === undefined
    ? sameTests(run, tests)
    : [[], { collection, variant, parameters, workers: workersOf(run) }];
}

/** A run that never left the queue had no lane. */
function workersOf({ lanes }: RunSummary): number | undefined {
  return lanes > 0 ? lanes : undefined;
}
