import { expect, test } from 'vitest';
import type { Outcome } from '../generated/records';
import { RunStore } from '../model/run-store';
import { TestDetail } from '../model/test-detail';
import { attempt, changes, step, testCase } from '../testing/records';
import { attemptToShow, neighbouringFailure, stepToShow, testToShow } from './selection';

function runOf(...outcomes: Outcome[]): RunStore {
  const store = new RunStore();
  store.apply(changes(outcomes.map((outcome, at) => testCase(at + 1, 'test', { outcome }))));
  return store;
}

test('a failure outranks the running test, which outranks the rest', () => {
  expect(testToShow(runOf('running', 'failed', 'failed'), {}, 1)?.id).toBe(2);
  expect(testToShow(runOf('passed', 'running'), {}, 1)?.id).toBe(2);
  expect(testToShow(runOf('passed', 'passed'), {}, undefined)?.id).toBe(1);
});

test('the view stays where it is when nothing outranks that', () => {
  expect(testToShow(runOf('failed', 'failed'), {}, 2)?.id).toBe(2);
  expect(testToShow(runOf('passed', 'passed'), {}, 2)?.id).toBe(2);
});

test('a cancelled run opens on the test that was interrupted', () => {
  expect(testToShow(runOf('passed', 'noResult'), {}, undefined)?.id).toBe(2);
});

test("the reader's choice and filter outrank a failure", () => {
  expect(testToShow(runOf('passed', 'failed'), { test: 1 }, 2)?.id).toBe(1);
  expect(testToShow(runOf('skipped', 'failed'), { status: 'skipped' }, 2)?.id).toBe(1);
});

test('a cancelled attempt opens on the step that was interrupted', () => {
  const detail = new TestDetail(1);
  detail.apply(
    changes([step(11, 'group', { status: 'cancelled' }), step(12, 'inner', { parent: 11, status: 'cancelled' })]),
  );
  expect(stepToShow(detail, attempt({ status: 'cancelled' }), { test: 1 })?.id).toBe(12);
});

test('between two steps, a followed attempt stays on the last one', () => {
  const detail = new TestDetail(1);
  detail.apply(changes([step(11, 'done')]));
  expect(stepToShow(detail, attempt({ status: 'running' }), {}, 11)?.id).toBe(11);
  expect(stepToShow(detail, attempt({ id: 20, status: 'running' }), {}, 11)).toBeUndefined();
});

test('the next failure goes round at either end', () => {
  const { outline } = runOf('failed', 'passed', 'failed');
  expect([1, 2, 3].map((from) => neighbouringFailure(outline, from, 1)?.id)).toEqual([3, 3, 1]);
  expect([1, 2, 3].map((from) => neighbouringFailure(outline, from, -1)?.id)).toEqual([3, 1, 1]);
});

test('the last attempt shows unless another, or a step of another, is chosen', () => {
  const detail = new TestDetail(1);
  const second = attempt({ id: 20, number: 2, status: 'running' });
  detail.apply(changes([second, attempt(), step(11, 'first'), step(21, 'second', { attempt: 20, status: 'running' })]));
  expect([{}, { attempt: 1 }, { step: 11 }].map((choice) => attemptToShow(detail, choice)?.number)).toEqual([2, 1, 1]);
  expect(stepToShow(detail, second, {})?.id).toBe(21);
  expect(stepToShow(detail, second, { test: 1 })).toBeUndefined();
});
