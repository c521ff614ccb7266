import type { Attempt, Step, TestCase } from '../generated/records';
import type { Outline } from '../model/outline';
import type { TestDetail } from '../model/test-detail';
import { testMatcher, type TestFilter } from './test-filter';

/** What the reader chose on a run's page. Whatever is absent is chosen for them. */
export interface RunChoice extends TestFilter {
  test?: number;
  /** The attempt's number, from 1. */
  attempt?: number;
  step?: number;
}

/** The first failure, or else the running test. It stays with `shown`, the last answer, when nothing outranks that. */
export function testToShow(outline: Outline, choice: RunChoice, shown: number | undefined): TestCase | undefined {
  if (choice.test !== undefined) return outline.tests.get(choice.test);
  const matches = testMatcher(outline, choice);
  const previous = outline.tests.get(shown);
  const current = previous && matches(previous) ? previous : undefined;
  for (const outcome of ['failed', 'running'] as const) {
    const test = current?.outcome === outcome ? current : outline.testsWith(outcome).find(matches);
    if (test) return test;
  }
  const interrupted = (test: TestCase) => test.attempts > 0 && matches(test);
  return current ?? outline.testsWith('noResult').find(interrupted) ?? outline.allTests.find(matches);
}

export function attemptToShow(detail: TestDetail, choice: RunChoice): Attempt | undefined {
  return (
    detail.attempt(detail.steps.get(choice.step)?.attempt) ??
    detail.attempts.find(({ number }) => number === choice.attempt) ??
    detail.attempts.at(-1)
  );
}

/** The chosen step, or else the one that failed or was cancelled; while the reader follows the run, the innermost running one. */
export function stepToShow(detail: TestDetail, attempt: Attempt, choice: RunChoice, shown?: number): Step | undefined {
  const interrupted = attempt.status === 'cancelled' ? detail.stepsWith('cancelled', attempt.id).at(-1) : undefined;
  const step = detail.steps.get(choice.step) ?? detail.steps.get(attempt.failedStep) ?? interrupted;
  if (step || choice.test !== undefined) return step;
  const running = detail.stepsWith('running', attempt.id).at(-1);
  if (running || attempt.status !== 'running') return running;
  // Between two steps, the one that started last keeps the details from flickering, however far the run has jumped.
  const previous = detail.steps.get(shown);
  let latest = previous?.attempt === attempt.id && previous.status !== 'planned' ? previous : undefined;
  for (const passed of detail.stepsWith('passed', attempt.id)) {
    if ((passed.startedAt ?? 0) >= (latest?.startedAt ?? 0)) latest = passed;
  }
  return latest;
}

/** The failed test after (or before) this one, going round at the end. */
export function neighbouringFailure(
  outline: Outline,
  from: number | undefined,
  direction: 1 | -1,
): TestCase | undefined {
  const failed = outline.testsWith('failed');
  return direction === 1
    ? (failed.find(({ id }) => from !== undefined && id > from) ?? failed[0])
    : (failed.findLast(({ id }) => from !== undefined && id < from) ?? failed.at(-1));
}
