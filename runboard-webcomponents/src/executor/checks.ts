import type { Comparison, Verdict } from '../generated/records';
import type { JsonValue } from '../model/json-value';
import { counted } from '../view/format';
import { valueText } from '../view/value-text';
import type { StepScope } from './context';
import { isHandle } from './declare';
import { judge } from './judge';
import type { Checks } from './scenario';
import { capture, cut, equal, isPromise } from './values';
import { DEFAULT_PATIENCE_MILLIS, inWords, poll } from './waiting';

const LONGEST_IN_SENTENCE = 300;
const REFRESH_MILLIS = 500;

/** Decides a step's checks on the real values. */
export function checks(scope: StepScope, soft = false, within?: number): Checks {
  const { step } = scope;
  const patience = within ?? DEFAULT_PATIENCE_MILLIS;

  function open(name: unknown, operator: string, expected?: JsonValue) {
    scope.requireLive();
    const check = ++step.checks;
    const comparison: Comparison = { name: cut(String(name)), operator, expected, soft, source: scope.places.here() };
    const report = (verdict: Verdict) =>
      scope.emit({ type: 'checked', test: scope.test, step: step.id, check, verdict, comparison: { ...comparison } });
    const decide = (met: boolean, hint?: string, sides: unknown[] = []) => {
      report(met ? 'passed' : 'failed');
      if (met) return;
      const { name, actual, source } = comparison;
      // JSON has no undefined, so the recorded sides show it as null.
      const [left, right] = [expected, actual].map((value, at) =>
        at in sides && sides[at] === undefined ? 'undefined' : brief(value),
      );
      const message = `${name}: expected ${expected === undefined ? `a value that ${operator}` : left}, got ${right}`;
      const unwind = step.fail({ kind: 'assertion', message, check: name, expected, actual, hint, source });
      if (!soft) throw unwind;
    };
    return { comparison, report, decide };
  }

  async function eventually(name: string, expected: unknown, read: () => unknown): Promise<void> {
    if (typeof read !== 'function') {
      throw new Error('t.eventually takes a name, the expected value and a function that reads the actual one.');
    }
    const { comparison, report, decide } = open(name, 'is', side(expected));
    let latest: unknown = null;
    let shownAt = -Infinity;
    let polls = 0;
    const ask = async () => {
      comparison.polls = ++polls;
      const before = comparison.actual;
      try {
        latest = await read();
        comparison.actual = side(latest);
        if (equal(expected, latest)) return true;
      } catch (notYet) {
        latest = notYet;
        comparison.actual = capture(notYet);
      }
      if (!equal(before, comparison.actual) || performance.now() - shownAt > REFRESH_MILLIS) {
        shownAt = performance.now();
        report('pending');
      }
      return false;
    };
    const met = await poll(ask, patience, scope);
    decide(met, `Still wrong after ${counted(polls, 'poll')} over ${inWords(patience)}.`, [expected, latest]);
  }

  return {
    check(name, expected, actual) {
      const { comparison, decide } = open(name, 'is', side(expected));
      comparison.actual = side(actual);
      decide(equal(expected, actual), undefined, [expected, actual]);
    },
    checkThat(name, actual, claim, test) {
      if (typeof claim !== 'string' || typeof test !== 'function') {
        throw new Error(
          't.checkThat takes a name, the actual value, a claim such as "is even", and a function that tests it.',
        );
      }
      const { comparison, decide } = open(name, cut(claim));
      comparison.actual = side(actual);
      // Not just truthy: an async test returns a promise, which would always pass.
      const answer: unknown = test(actual);
      decide(answer === true, typeof answer === 'boolean' ? undefined : 'The test must return true or false.', [
        null,
        actual,
      ]);
    },
    eventually(name, expected, actual) {
      const done = eventually(name, expected, actual);
      void scope.track(done.catch((thrown: unknown) => scope.blame(thrown)));
      return done;
    },
    judge(rubric, text) {
      const done = judge(scope, soft, within, rubric, text);
      void scope.track(done.catch((thrown: unknown) => scope.blame(thrown)));
      return done;
    },
    softly: () => checks(scope, true, within),
    within(millis) {
      if (typeof millis === 'number' && millis >= 0) return checks(scope, soft, millis);
      throw new Error(`t.within takes a number of milliseconds, such as 1000, not ${brief(capture(millis))}.`);
    },
  };
}

function side(value: unknown): JsonValue {
  if (isHandle(value)) throw new Error('A check was given a handle. Get its value with await t.read(handle).');
  if (isPromise(value)) throw new Error('A check was given a promise. Await it.');
  return capture(value);
}

/** A long value is described rather than cut, since masking could miss a part of it. It is shown in full beside. */
function brief(value: JsonValue | undefined): string {
  const text = valueText(value, Infinity);
  return text.length <= LONGEST_IN_SENTENCE ? text : 'a long value';
}
