import type { PlanRunChoice } from '../../client/plan-api';

/** What a grid or a ladder has open, and how it opens something else. */
export interface Opening {
  chosen: PlanRunChoice;
  open: (choice: PlanRunChoice) => void;
  /** The runs of what is open. */
  runs: (label: string) => unknown;
}
