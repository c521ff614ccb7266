import type { Failure, SourcePointer } from '../generated/records';
import { valueText } from '../view/value-text';
import { deepStack, readCallStack, type CallStack } from './call-stack';
import { asText, capture, cut, isError } from './values';

/** Thrown to get out of a step's code once it is settled how the step ends. */
export class Unwind extends Error {}

/** Finds the scenario's own lines in a stack, by the address that its modules were loaded from. */
export class Places {
  /** A loop declares its steps from the same few stacks. */
  private readonly stacks = new Map<string, CallStack>();

  constructor(private readonly base: string) {}

  /** This place, with the helpers that lead to it from the declaration. */
  callStack(): CallStack {
    const text = deepStack();
    let stack = this.stacks.get(text);
    if (!stack) this.stacks.set(text, (stack = readCallStack(text, this.base)));
    return stack;
  }

  here(): SourcePointer | undefined {
    return this.in(new Error().stack);
  }

  in(stack: unknown): SourcePointer | undefined {
    if (typeof stack !== 'string') return undefined;
    const [, file, line] = /^([^\s:]+):(\d+)/.exec(stack.split(this.base)[1] ?? '') ?? [];
    return file && line ? { file, line: Number(line) } : undefined;
  }

  /** Never throws, whatever was thrown. */
  failure(thrown: unknown, fallback: SourcePointer | undefined): Failure {
    try {
      return this.describe(thrown, fallback);
    } catch {
      return { kind: 'error', message: 'Threw something that cannot be read', source: fallback };
    }
  }

  /** An `AssertionError` of any library shows the two sides that it carries. */
  private describe(thrown: unknown, fallback: SourcePointer | undefined): Failure {
    if (!isError(thrown)) return { kind: 'error', message: `Threw ${valueText(capture(thrown))}`, source: fallback };
    const { name, message, stack, expected, actual } = thrown as unknown as Record<string, unknown>;
    const compared = expected !== undefined || actual !== undefined;
    return {
      kind: name === 'AssertionError' ? 'assertion' : 'error',
      message: cut(asText(message ?? '') || asText(name)),
      type: cut(asText(name)),
      ...(compared && { expected: capture(expected), actual: capture(actual) }),
      source: this.in(stack) ?? fallback,
      stack: typeof stack === 'string' ? cut(stack.replaceAll(this.base, '')) : undefined,
    };
  }
}
