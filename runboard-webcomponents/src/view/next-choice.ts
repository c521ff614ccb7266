import type { TestCase } from '../generated/records';
import type { Outline } from '../model/outline';
import type { RunChoice } from './selection';
import { sift, type TestFilter } from './test-filter';

/** The same view with another test selected. */
export function choiceOfTest(choice: RunChoice, test: number | undefined): RunChoice {
  const { status, q, in: zoom, fold, alone, view, log } = choice;
  return { status, q, in: zoom, fold, alone, view, log, test };
}

/** A count or a zoom leads to its own first test; typing leaves the selection alone. Either unfolds what it finds. */
export function choiceAfterFilter(choice: RunChoice, change: TestFilter): RunChoice {
  const kept = change.status || change.in ? { ...choiceOfTest(choice, undefined), follow: choice.follow } : choice;
  return { ...kept, ...change, fold: undefined };
}

/** Selects a test, and drops the zoom or the filter if it would hide that test. */
export function choiceShowing(outline: Outline, choice: RunChoice, test: TestCase): RunChoice {
  const zoom = sift(outline, choice).isInside(test) ? choice.in : undefined;
  const filter =
    sift(outline, { ...choice, in: zoom }).shows(test) && choice.status !== 'running'
      ? {}
      : { status: undefined, q: undefined };
  return choiceOfTest({ ...choice, ...filter, in: zoom }, test.id);
}

/** Goes to a running test, in the zoomed group if one runs there. Between two tests, it waits for the next. */
export function choiceOfRunning(outline: Outline, choice: RunChoice): RunChoice {
  const sieve = sift(outline, choice);
  const running = outline.testsWith('running');
  const test = running.find((each) => sieve.isInside(each)) ?? running[0];
  return test ? choiceShowing(outline, choice, test) : { follow: true };
}
