import type { Attempt, Outcome, Step, TestCase } from '../generated/records';
import type { Outline } from '../model/outline';
import { isLive, type RunStore } from '../model/run-store';
import type { TestDetail } from '../model/test-detail';
import { isLarge, type Fold } from './folding';
import { sift, type TestFilter } from './test-filter';
import type { ViewChoice } from './test-view';

/** What the reader chose on a run's page. Whatever is absent is chosen for them. */
export interface RunChoice extends TestFilter, ViewChoice {
  fold?: Fold;
  /** With no `test`, keeps to the running test even after a failure. */
  follow?: boolean;
  /** Shows `test` on a page of its own. */
  alone?: boolean;
  test?: number;
  /** The attempt's number, from 1. */
  attempt?: number;
  step?: number;
  /** The id of the attachment that is open full screen. */
  image?: number;
}

/**
 * The first failure, or else the running test; the other way round for a reader who follows the run. It stays with
 * `shown`, the last answer, when nothing outranks that.
 */
export function testToShow(store: RunStore, choice: RunChoice, shown: number | undefined): TestCase | undefined {
  const { outline, summary } = store;
  if (choice.test !== undefined) return outline.tests.get(choice.test);
  const paused = outline.tests.get(summary?.debug?.pause?.test);
  if (paused) return paused;
  const sieve = sift(outline, choice);
  const previous = outline.tests.get(shown);
  const current = previous && sieve.shows(previous) ? previous : undefined;
  const first = (outcome: Outcome) => (current?.outcome === outcome ? current : sieve.first(outcome));
  if (choice.follow && summary && isLive(summary)) {
    const followed = first('running') ?? (current?.outcome === 'noResult' ? undefined : current);
    if (followed) return followed;
  }
  const notable = first('failed') ?? first('running') ?? current;
  if (notable) return notable;
  const interrupted = summary && isLive(summary) ? undefined : sieve.first('noResult', ({ attempts }) => attempts > 0);
  // Any test of a large run would only unfold what the reader has no reason to see.
  return interrupted ?? (sieve.filtered || !isLarge(store, sieve) ? sieve.first() : undefined);
}

export function attemptToShow(detail: TestDetail, choice: RunChoice): Attempt | undefined {
  return (
    detail.attempt(detail.steps.get(choice.step)?.attempt) ??
    detail.attempts.find(({ number }) => number === choice.attempt) ??
    detail.attempts.at(-1)
  );
}

/** The chosen step, or else the one that is paused, failed or was cancelled; while the reader follows the run, the innermost running one. */
export function stepToShow(detail: TestDetail, attempt: Attempt, choice: RunChoice, shown?: number): Step | undefined {
  const interrupted = attempt.status === 'cancelled' ? detail.stepsWith('cancelled', attempt.id).at(-1) : undefined;
  const step =
    detail.steps.get(choice.step) ?? detail.steps.get(attempt.pausedStep ?? attempt.failedStep) ?? interrupted;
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

/** The failed test after (or before) this one in the zoomed group, going round at the end. */
export function neighbouringFailure(
  outline: Outline,
  from: number | undefined,
  direction: 1 | -1,
  filter: TestFilter = {},
): TestCase | undefined {
  const sieve = sift(outline, filter);
  const failed = outline.testsWith('failed').filter((test) => sieve.isInside(test));
  return direction === 1
    ? (failed.find(({ id }) => from !== undefined && id > from) ?? failed[0])
    : (failed.findLast(({ id }) => from !== undefined && id < from) ?? failed.at(-1));
}
