import type { Comparison, Verdict } from '../generated/records';
import type { JsonValue } from '../model/json-value';
import { counted } from '../view/format';
import { valueText } from '../view/value-text';
import type { StepScope } from './context';
import { isHandle } from './declare';
import type { Checks } from './scenario';
import { capture, cut, equal } from './values';
import { DEFAULT_PATIENCE_MILLIS, inWords, poll } from './waiting';

const LONGEST_IN_SENTENCE = 300;
const REFRESH_MILLIS = 500;

/** Decides a step's checks on the real values. */
export function checks(scope: StepScope, soft = false, patience = DEFAULT_PATIENCE_MILLIS): Checks {
  const { step } = scope;

  function open(name: unknown, operator: string, expected?: JsonValue) {
    scope.requireLive();
    const check = ++step.checks;
    const comparison: Comparison = { name: cut(String(name)), operator, expected, soft, source: scope.places.here() };
    const report = (verdict: Verdict) =>
      scope.emit({ type: 'checked', test: scope.test, step: step.id, check, verdict, comparison: { ...comparison } });
    const decide = (met: boolean, hint?: string) => {
      report(met ? 'passed' : 'failed');
      if (met) return;
      const { name, actual, source } = comparison;
      const wanted = expected === undefined ? `a value that ${operator}` : brief(expected);
      const message = `${name}: expected ${wanted}, got ${brief(actual)}`;
      const unwind = step.fail({ kind: 'assertion', message, check: name, expected, actual, hint, source });
      if (!soft) throw unwind;
    };
    return { comparison, report, decide };
  }

  async function eventually(name: string, expected: unknown, read: () => unknown): Promise<void> {
    const { comparison, report, decide } = open(name, 'is', side(expected));
    let shownAt = -Infinity;
    let polls = 0;
    const ask = async () => {
      comparison.polls = ++polls;
      const before = comparison.actual;
      try {
        const actual = await read();
        comparison.actual = side(actual);
        if (equal(expected, actual)) return true;
      } catch (notYet) {
        comparison.actual = capture(notYet);
      }
      if (!equal(before, comparison.actual) || performance.now() - shownAt > REFRESH_MILLIS) {
        shownAt = performance.now();
        report('pending');
      }
      return false;
    };
    const met = await poll(ask, patience, scope.signal);
    decide(met, `Still wrong after ${counted(polls, 'poll')} over ${inWords(patience)}.`);
  }

  return {
    check(name, expected, actual) {
      const { comparison, decide } = open(name, 'is', side(expected));
      comparison.actual = side(actual);
      decide(
        equal(expected, actual),
        actual instanceof Promise ? 'The actual value is a promise. Await it.' : undefined,
      );
    },
    checkThat(name, actual, claim, test) {
      const { comparison, decide } = open(name, claim);
      comparison.actual = side(actual);
      // Not just truthy: an async test returns a promise, which would always pass.
      const answer: unknown = test(actual);
      decide(answer === true, typeof answer === 'boolean' ? undefined : 'The test must return true or false.');
    },
    eventually(name, expected, actual) {
      const done = eventually(name, expected, actual);
      step.polling.add(done.catch((thrown: unknown) => scope.blame(thrown)));
      return done;
    },
    softly: () => checks(scope, true, patience),
    within: (millis) => checks(scope, soft, millis),
  };
}

function side(value: unknown): JsonValue {
  if (isHandle(value)) throw new Error('A check was given a handle. Get its value with await t.read(handle).');
  return capture(value);
}

/** A long value is described rather than cut, since masking could miss a part of it. It is shown in full beside. */
function brief(value: JsonValue | undefined): string {
  const text = valueText(value, Infinity);
  return text.length <= LONGEST_IN_SENTENCE ? text : 'a long value';
}
