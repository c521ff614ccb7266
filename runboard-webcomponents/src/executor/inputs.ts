import type { BrowserTurn } from '../generated/records';
import type { Inputs } from './scenario';

/** What the server chose and checked for this turn. */
export function inputsOf({ variant, parameters }: Pick<BrowserTurn, 'variant' | 'parameters'>): Inputs {
  const values = new Map(Object.entries(parameters));
  return {
    variant() {
      if (variant === undefined)
        throw new Error('The scenario reads its variant, but declares none. Add withVariants(…).');
      return variant;
    },
    parameter(name) {
      if (!values.has(name)) {
        throw new Error(
          `The scenario reads the parameter "${name}", but does not declare it. Add it to withParameters(…).`,
        );
      }
      return values.get(name) as string | number | boolean;
    },
  };
}
