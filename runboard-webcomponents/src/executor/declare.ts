import type { SourcePointer, StepKind } from '../generated/records';
import { sharedCalls, type CallStack, type Helper } from './call-stack';
import type { Body, Declaration, Handle, Inputs, Steps } from './scenario';
import { isPromise } from './values';

const MOST_STEPS = 100_000;
const LONGEST_LABEL = 80;

/** A step as it was declared. It is also the handle of the step's value. */
export interface StepSpec extends Handle<never> {
  readonly kind: StepKind;
  readonly keyword?: string;
  readonly name: string;
  readonly source?: SourcePointer;
  /** The calls that lead from its block's declaration to it, outermost first. */
  readonly helpers?: readonly Helper[];
  readonly body?: Body<unknown>;
  readonly children: StepSpec[];
}

const declared = new WeakSet();

export function isHandle(value: unknown): boolean {
  return typeof value === 'object' && value !== null && declared.has(value);
}

/** Calls the declaration, which runs no step. */
export async function declare(
  declaration: Declaration,
  inputs: Inputs,
  here: () => CallStack,
  misuse: (message: string) => Error,
): Promise<StepSpec[]> {
  let count = 0;
  let bodies = 0;
  let closed = false;

  /** @param openedIn for a block with no function, which shares the stack of the code that opened it */
  function block(into: StepSpec[], openedIn: readonly Helper[] = []): Steps {
    let filling = false;

    function add(kind: StepKind, name: unknown, more: Partial<StepSpec> = {}, siblings = into): StepSpec {
      const { source, helpers: all } = here();
      const helpers = kind === 'iteration' ? [] : all.slice(sharedCalls(openedIn, all));
      const spec = { kind, name: String(name), source, helpers, children: [], ...more };
      if (closed) throw misuse(`"${spec.name}" was declared while the scenario ran. Declare all steps first.`);
      if (filling)
        throw new Error(
          `"${spec.name}" was declared outside the block that it stands in. Use the block's own parameter.`,
        );
      if (++count > MOST_STEPS) throw new Error(`The scenario has more than ${MOST_STEPS} steps.`);
      declared.add(spec);
      siblings.push(spec);
      return spec;
    }

    function fill({ name, children }: StepSpec, steps: ((s: Steps) => unknown) | undefined): Steps {
      const inner = block(children, steps ? [] : here().helpers);
      filling = true;
      const returned = steps?.(inner);
      filling = false;
      if (isPromise(returned)) {
        returned.catch(() => undefined);
        throw misuse(`The function of "${name}" is async. A block declares its steps at once: await inside a step.`);
      }
      return inner;
    }

    const step =
      (keyword: string, wrap = (body: Body<unknown>) => body) =>
      (name: string, body: Body<unknown>) => {
        if (typeof name !== 'string' || typeof body !== 'function') {
          throw new Error('A step needs a name and a function. Do not await s: its "then" declares a step.');
        }
        bodies++;
        return add('step', name, { keyword, body: wrap(body) });
      };

    return {
      ...inputs,
      given: step('Given'),
      setUp: step('Given', withoutValue),
      when: step('When'),
      act: step('When', withoutValue),
      then: step('Then', notFalse),
      group: (name, steps) => fill(add('group', name), steps),
      parallel: (name, steps) => fill(add('parallel', name), steps),
      loop(name, items, steps) {
        const { children } = add('loop', name);
        for (const item of items) {
          fill(add('iteration', label(children.length + 1, item), {}, children), (each) => steps(each, item));
        }
      },
    };
  }

  const steps: StepSpec[] = [];
  const returned = (declaration as (s: Steps) => unknown)(block(steps));
  if (returned instanceof Promise) await returned;
  closed = true;
  if (bodies === 0) throw new Error('The scenario declares no steps, so it would prove nothing.');
  return steps;
}

export function withoutValue(body: Body<unknown>): Body<void> {
  return async (t) => {
    await body(t);
  };
}

function notFalse(body: Body<unknown>): Body<void> {
  return async (t) => {
    if ((await body(t)) === false) throw new Error('The step returned false. Use t.check, which shows both sides.');
  };
}

/** Only a plain item names its iteration: an object could tell a secret. */
function label(number: number, item: unknown): string {
  const text = typeof item === 'string' || typeof item === 'number' ? String(item) : '';
  return text.trim() && text.length <= LONGEST_LABEL ? `#${number} ${text}` : `#${number}`;
}
