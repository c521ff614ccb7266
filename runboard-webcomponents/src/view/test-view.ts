import type { RunSummary } from '../generated/records';
import { Remembered } from '../model/remembered';

export const TEST_VIEWS = ['timeline', 'trace', 'code', 'events'] as const;

export type TestView = (typeof TEST_VIEWS)[number];

/** How the reader chose to look at a test. */
export interface ViewChoice {
  view?: TestView;
  /** Where Code opens. */
  file?: string;
  line?: number;
  /** Shows the whole log beneath the view. */
  log?: boolean;
}

const lastPicked = new Remembered('localStorage', 'runboard.view');

export function parseView(text: string | null | undefined): TestView | undefined {
  return TEST_VIEWS.find((view) => view === text);
}

export function rememberView(view: TestView): void {
  lastPicked.set(view);
}

/** The view for an address that names none. */
export function usualView(run: RunSummary | undefined): TestView {
  if (run?.debug) return 'code';
  return parseView(lastPicked.get()) ?? 'timeline';
}
