import type { SourcePointer } from '../generated/records';

const MOST_FRAMES = 60;
const MOST_HELPERS = 20;
/** A function's name in a frame of Chrome ("at async Type.name (…") or of Firefox and Safari ("async*name@…"). */
const NAME = /^\s*at (?:async |new )?(?:\S*\.)?([\p{ID_Continue}$#]+) [([]|^(?:\w+\*)?([\p{ID_Continue}$#]+)@/u;

/** A function of the scenario's on the way from a declaration to a step. */
export interface Helper {
  readonly name: string;
  readonly source: SourcePointer;
  readonly calledAt: SourcePointer;
  /** The same for the steps of one call. A stack does not tell apart the calls that a loop makes from one place. */
  readonly call: string;
}

export interface CallStack {
  readonly source?: SourcePointer;
  /** Outermost first. */
  readonly helpers: readonly Helper[];
}

interface Frame {
  name: string | undefined;
  pointer: SourcePointer;
  column: string | undefined;
}

/** The stack as text, deeper than the browser keeps it by itself. */
export function deepStack(): string {
  const errors = Error as { stackTraceLimit?: number };
  const limit = errors.stackTraceLimit;
  errors.stackTraceLimit = MOST_FRAMES;
  const { stack = '' } = new Error();
  errors.stackTraceLimit = limit;
  return stack;
}

/** @param base the address that the scenario's modules were loaded from */
export function readCallStack(stack: string, base: string): CallStack {
  const frames = scenarioFrames(stack, base);
  const helpers = frames.flatMap(({ name, pointer }, at) => {
    const caller = frames[at + 1];
    if (!name || !caller) return [];
    const calledAt = caller.pointer;
    return { name, source: pointer, calledAt, call: [name, calledAt.file, calledAt.line, caller.column].join(':') };
  });
  return { source: frames[0]?.pointer, helpers: helpers.reverse().slice(0, MOST_HELPERS) };
}

/** How many calls the two ways begin with in common. */
export function sharedCalls(one: readonly Helper[], other: readonly Helper[]): number {
  const differing = one.findIndex(({ call }, at) => call !== other[at]?.call);
  return differing < 0 ? one.length : differing;
}

/** Innermost first, up to the declaration that the executor called. Built-in functions have no address. */
function scenarioFrames(stack: string, base: string): Frame[] {
  const frames: Frame[] = [];
  for (const text of stack.split('\n')) {
    const [, file, line, column] = /^([^\s:]+):(\d+)(?::(\d+))?/.exec(text.split(base)[1] ?? '') ?? [];
    if (file && line) {
      const [, inChrome, elsewhere] = NAME.exec(text) ?? [];
      frames.push({ name: inChrome ?? elsewhere, pointer: { file, line: Number(line) }, column });
    } else if (frames.length > 0 && /:\/\/.*:\d+/.test(text)) {
      break;
    }
  }
  return frames;
}
