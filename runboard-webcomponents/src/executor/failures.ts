import type { Failure, SourcePointer } from '../generated/records';
import { valueText } from '../view/value-text';
import { capture, cut, isError } from './values';

/** Thrown to get out of a step's code once it is settled how the step ends. */
export class Unwind extends Error {}

/** Finds the scenario's own lines in a stack, by the address that its modules were loaded from. */
export class Places {
  constructor(private readonly base: string) {}

  here(): SourcePointer | undefined {
    return this.in(new Error().stack);
  }

  in(stack: string | undefined): SourcePointer | undefined {
    const [, file, line] = /^([^\s:]+):(\d+)/.exec(stack?.split(this.base)[1] ?? '') ?? [];
    return file && line ? { file, line: Number(line) } : undefined;
  }

  /** An `AssertionError` of any library shows the two sides that it carries. */
  failure(thrown: unknown, fallback: SourcePointer | undefined): Failure {
    if (!isError(thrown)) return { kind: 'error', message: `Threw ${valueText(capture(thrown))}`, source: fallback };
    const { expected, actual } = thrown as { expected?: unknown; actual?: unknown };
    const compared = expected !== undefined || actual !== undefined;
    return {
      kind: thrown.name === 'AssertionError' ? 'assertion' : 'error',
      message: cut(thrown.message || thrown.name),
      type: thrown.name,
      ...(compared && { expected: capture(expected), actual: capture(actual) }),
      source: this.in(thrown.stack) ?? fallback,
      stack: thrown.stack && cut(thrown.stack.replaceAll(this.base, '')),
    };
  }
}
