import type { Attempt, Step, TestCase } from '../generated/records';
import { Observable } from '../model/observable';
import type { RunSource } from '../model/run-source';
import { choiceOfTest } from './next-choice';
import { attemptToShow, stepToShow, testToShow, type RunChoice } from './selection';

const selections = new WeakMap<RunSource, SharedSelection>();

/** The one selection of all the elements that show this source. */
export function selectionOf(source: RunSource): SharedSelection {
  let selection = selections.get(source);
  if (!selection) selections.set(source, (selection = new SharedSelection(source)));
  return selection;
}

/** What the reader chose in a run, and what is shown because of it. It notifies when the choice changes. */
export class SharedSelection extends Observable {
  choice: RunChoice = {};
  test: TestCase | undefined;
  attempt: Attempt | undefined;
  step: Step | undefined;

  constructor(private readonly source: RunSource) {
    super();
  }

  choose(choice: RunChoice): void {
    if (choice === this.choice) return;
    this.choice = choice;
    this.notify();
  }

  /** The choice that selects a step of the attempt on show, and keeps the filter. */
  withStep(step: number): RunChoice {
    const { test, attempt, choice } = this;
    const number = test && test.attempts > 1 ? attempt?.number : undefined;
    return { ...choiceOfTest(choice, test?.id), attempt: number, step };
  }

  /** Brings `test`, `attempt` and `step` up to date with the run, and opens the test. */
  settle(): this {
    const { source, choice } = this;
    this.test = testToShow(source.store, choice, this.test?.id);
    // A test that is open while the outline loads has its part of the outline loaded first.
    const { loaded, complete } = source.store.outline;
    source.openTest(this.test?.id ?? (loaded && !complete ? choice.test : undefined));
    const { detail } = source.store;
    this.attempt = detail && attemptToShow(detail, choice);
    this.step = detail && this.attempt && stepToShow(detail, this.attempt, choice, this.step?.id);
    return this;
  }
}
