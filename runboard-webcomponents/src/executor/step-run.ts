import type { Failure, StepStatus } from '../generated/records';
import type { StepSpec } from './declare';
import { Unwind } from './failures';

/** How a step ends. `why` is what later steps give as the reason that they were not reached. */
export interface Ending {
  readonly status: StepStatus;
  readonly why?: string;
}

export const PASSED: Ending = { status: 'passed' };

const MILDEST_FIRST: StepStatus[] = ['passed', 'notReached', 'skipped', 'cancelled', 'failed', 'stuck'];

/** Of equals, the first. */
export function graver(first: Ending, second: Ending): Ending {
  return MILDEST_FIRST.indexOf(second.status) > MILDEST_FIRST.indexOf(first.status) ? second : first;
}

/** One declared step within one attempt. */
export class StepRun {
  readonly children: StepRun[] = [];
  /** Settles when the step ends, or is known not to be reached. */
  readonly whenEnded: Promise<void>;
  ending = PASSED;
  failure: Failure | undefined;
  value: unknown;
  ended = false;
  checks = 0;
  /** Whether it is waiting for a parallel sibling, which is then the one to blame for a timeout. */
  waiting = false;
  private announceEnd!: () => void;

  constructor(
    readonly id: number,
    readonly spec: StepSpec,
  ) {
    this.whenEnded = new Promise((resolve) => (this.announceEnd = resolve));
  }

  /** Settles that it ends at least this badly, and gives what to throw to get out of its code. */
  settle(ending: Ending): Unwind {
    if (!this.ended) this.ending = graver(this.ending, ending);
    return new Unwind(ending.why);
  }

  /** Its failure is the first one. */
  fail(failure: Failure, verb = 'failed'): Unwind {
    if (!this.ended) this.failure ??= failure;
    return this.settle({ status: 'failed', why: `${this.spec.name} ${verb}` });
  }

  end(): void {
    this.ended = true;
    this.announceEnd();
  }
}
