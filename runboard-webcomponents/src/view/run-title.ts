import type { RunStore } from '../model/run-store';
import type { RunChoice } from './selection';
import { STATUS } from './status';

/** What to call the tab that shows a run, or one of its tests alone. */
export function titleOf({ summary, outline }: RunStore, choice: RunChoice): string {
  const test = choice.alone ? outline.tests.get(choice.test) : undefined;
  if (test) return `${test.name} ${STATUS[test.outcome].word}`;
  return summary ? `${summary.suite} ${STATUS[summary.status].word}` : 'Run';
}
