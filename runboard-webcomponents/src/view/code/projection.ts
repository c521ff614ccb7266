import type { Attempt, Check, Failure, HelperCall, SourcePointer, Step } from '../../generated/records';
import type { TestDetail } from '../../model/test-detail';

/** What an attempt did on one line. */
export interface LineRecord {
  /** Each time that the line ran: the outermost steps that it declares, or a loop's iterations. */
  runs: Step[];
  /** All the steps that it declares. */
  steps: Step[];
  /** The helpers that it called, each with its step that failed, or else its first. */
  calls: { call: HelperCall; step: Step }[];
  checks: Check[];
  /** What failed here, wherever its step is declared. The attempt's own failure has no step. */
  failures: { failure: Failure; step?: Step }[];
}

/** The lines of each file that an attempt points to. The file with its failure comes first, the rest as they ran. */
export type Projection = Map<string, Map<number, LineRecord>>;

export function project(detail: TestDetail, attempt: Attempt): Projection {
  const files: Projection = new Map();
  const on = ({ file, line }: SourcePointer) => {
    let lines = files.get(file);
    if (!lines) files.set(file, (lines = new Map<number, LineRecord>()));
    let record = lines.get(line);
    if (!record) lines.set(line, (record = { runs: [], steps: [], calls: [], checks: [], failures: [] }));
    return record;
  };
  const called = new Map<number, LineRecord['calls'][number]>();
  const visit = (step: Step, parent?: Step) => {
    for (const call of callsAround(step, detail).reverse()) {
      const known = called.get(call.id);
      if (known) {
        if (step.status === 'failed' && known.step.status !== 'failed') known.step = step;
      } else if (call.calledAt) {
        const first = { call, step };
        called.set(call.id, first);
        on(call.calledAt).calls.push(first);
      }
    }
    const children = detail.steps.under(step.id);
    if (step.source) {
      const record = on(step.source);
      const iterated = step.kind === 'loop' && children.some((child) => samePlace(child.source, step.source));
      const nested = parent?.kind !== 'loop' && samePlace(parent?.source, step.source);
      record.steps.push(step);
      if (!iterated && !nested) record.runs.push(step);
    }
    for (const check of detail.checks.under(step.id)) {
      if (check.comparison.source) on(check.comparison.source).checks.push(check);
    }
    const place = placeOf(step);
    if (step.failure && place) on(place).failures.push({ failure: step.failure, step });
    for (const child of children) visit(child, step);
  };

  const failed = detail.steps.get(attempt.failedStep);
  const cause = placeOf(failed) ?? attempt.failure?.source;
  if (cause) on(cause);
  for (const step of detail.steps.under(attempt.id)) visit(step);
  const { failure } = attempt;
  if (failure?.source && failure.message !== failed?.failure?.message) on(failure.source).failures.push({ failure });
  return files;
}

/** The helper that declared a step, and those that called it under the same parent, innermost first. */
export function callsAround(step: Step, detail: TestDetail): HelperCall[] {
  const calls = [];
  for (let call = detail.helpers.get(step.helper); call; call = detail.helpers.get(call.caller)) calls.push(call);
  return calls;
}

/** Where a reader wants to see a step: where it failed, or else where it is declared. */
export function placeOf(step: Step | undefined): SourcePointer | undefined {
  return step?.failure?.source ?? step?.source;
}

export function samePlace(one: SourcePointer | undefined, other: SourcePointer | undefined): boolean {
  return one !== undefined && one.line === other?.line && one.file === other.file;
}
