import type { JudgeAnswer, Judgement, Verdict } from '../generated/records';
import type { StepScope } from './context';
import { cut } from './values';
import { unlessAborted } from './waiting';

/** A check that the host's judge decides, on the server. Anything but its yes fails. */
export async function judge(
  scope: StepScope,
  soft: boolean,
  millis: number | undefined,
  rubric: unknown,
  text: unknown,
) {
  if (typeof rubric !== 'string' || typeof text !== 'string') {
    throw new Error(`t.judge takes a rubric and a text, both strings, not ${kindOf(rubric)} and ${kindOf(text)}.`);
  }
  scope.requireLive();
  const { step, test, signal } = scope;
  const check = ++step.checks;
  const source = scope.places.here();
  const report = (verdict: Verdict, judgement: Judgement) => {
    const comparison = { name: 'judge', operator: 'accepts the text', soft, source, judgement };
    scope.emit({ type: 'checked', test, step: step.id, check, verdict, comparison });
  };

  const asked = { rubric: cut(rubric), text: cut(text) };
  report('pending', asked);
  const request = { rubric, text, millis: millis === undefined ? undefined : Math.min(Math.ceil(millis), 2 ** 31) };
  const answer = scope.surroundings.judge(request).catch((thrown: unknown) => unanswered(asked, thrown));
  const { judgement, failure } = await unlessAborted(answer, signal);
  report(failure ? 'failed' : 'passed', judgement);
  if (!failure) return;
  const unwind = step.fail({ ...failure, source });
  if (!soft) throw unwind;
}

function unanswered(judgement: Judgement, thrown: unknown): JudgeAnswer {
  const message = `The judge could not be asked: ${thrown instanceof Error ? thrown.message : String(thrown)}`;
  return { judgement, failure: { kind: 'error', message, check: 'judge', judgement } };
}

function kindOf(value: unknown): string {
  return value === null ? 'null' : typeof value;
}
