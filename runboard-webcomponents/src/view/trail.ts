import type { Outline } from '../model/outline';
import type { RunChoice } from './selection';

interface Crumb {
  label: string;
  choice: RunChoice;
}

/** The way from the whole run, called `run`, through the zoomed levels, or through a test's groups to its page. */
export function trailOf(run: string, outline: Outline, choice: RunChoice): Crumb[] {
  const { status, q } = choice;
  const test = choice.alone ? outline.tests.get(choice.test) : undefined;
  const names = test ? outline.pathOf(test).slice(0, -1) : (choice.in ?? []);
  const kept = { status, q, test: test?.id };
  return [
    { label: run, choice: kept },
    ...names.map((label, at) => ({ label, choice: { ...kept, in: names.slice(0, at + 1) } })),
    ...(choice.alone ? [{ label: test?.name ?? 'Test', choice }] : []),
  ];
}
