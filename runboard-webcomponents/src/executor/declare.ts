import type { SourcePointer, StepKind } from '../generated/records';
import type { Body, Declaration, Handle, Steps } from './scenario';

const MOST_STEPS = 100_000;
const LONGEST_LABEL = 80;

/** A step as it was declared. It is also the handle of the step's value. */
export interface StepSpec extends Handle<never> {
  readonly kind: StepKind;
  readonly keyword?: string;
  readonly name: string;
  readonly source?: SourcePointer;
  readonly body?: Body<unknown>;
  readonly children: StepSpec[];
}

/** Calls the declaration, which runs no step. */
export async function declare(declaration: Declaration, here: () => SourcePointer | undefined): Promise<StepSpec[]> {
  let count = 0;
  let closed = false;

  function block(into: StepSpec[]): Steps {
    const add = (kind: StepKind, name: unknown, more: Partial<StepSpec> = {}): StepSpec => {
      if (closed) throw new Error(`"${String(name)}" was declared while the scenario ran. Declare all steps first.`);
      if (++count > MOST_STEPS) throw new Error(`The scenario has more than ${MOST_STEPS} steps.`);
      const spec = { kind, name: String(name), source: here(), children: [], ...more };
      into.push(spec);
      return spec;
    };
    const step = (keyword: string, gives: boolean) => (name: string, body: Body<unknown>) => {
      if (typeof body !== 'function') {
        throw new Error('A step needs a name and a function. Do not await s: its "then" declares a step.');
      }

      return add('step', name, { keyword, body: gives ? body : withoutValue(body) });
    };
    const open = (kind: StepKind) => (name: string, steps?: Declaration) => {
      const inner = block(add(kind, name).children);
      steps?.(inner);
      return inner;
    };
    return {
      given: step('Given', true),
      setUp: step('Given', false),
      when: step('When', true),
      act: step('When', false),
      then: step('Then', false),
      group: open('group'),
      parallel: open('parallel'),
      loop(name, items, steps) {
        const { children, source } = add('loop', name);
        for (const item of items) {
          const iteration: StepSpec = {
            kind: 'iteration',
            name: label(children.length + 1, item),
            source,
            children: [],
          };
          if (++count > MOST_STEPS) throw new Error(`The scenario has more than ${MOST_STEPS} steps.`);
          children.push(iteration);
          steps(block(iteration.children), item);
        }
      },
    };
  }

  const steps: StepSpec[] = [];
  const returned = (declaration as (s: Steps) => unknown)(block(steps));
  if (returned instanceof Promise) await returned;
  closed = true;
  if (steps.length === 0) throw new Error('The scenario declares no steps, so it would prove nothing.');
  return steps;
}

export function withoutValue(body: Body<unknown>): Body<void> {
  return async (t) => {
    await body(t);
  };
}

/** Only a plain item names its iteration: an object could tell a secret. */
function label(number: number, item: unknown): string {
  const text = typeof item === 'string' || typeof item === 'number' ? String(item) : '';
  return text.trim() && text.length <= LONGEST_LABEL ? `#${number} ${text}` : `#${number}`;
}
