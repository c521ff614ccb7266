import type { Counts, ResultTally, RunMention, TestResult } from '../generated/records';
import { formatCount, formatDuration } from './format';
import { commitText } from './run-text';
import { STATUS } from './status';

/** Rounded down, so that only a clean record reads 100%. */
export function formatRate(rate: number | undefined): string {
  if (rate === undefined) return '–';
  const steps = rate > 0.9999 ? 1e5 : rate > 0.999 ? 1e4 : rate > 0.9 ? 1000 : 100;
  return `${Math.floor(rate * steps + 1e-9) / (steps / 100)}%`;
}

export function formatMillis(millis: number | undefined): string {
  return millis === undefined ? '–' : formatDuration(millis);
}

/** "main · 1a2b3c4 + uncommitted changes". */
export function codeText({ branch, commit, uncommitted }: RunMention): string {
  return [branch, commitText(commit, uncommitted)].filter(Boolean).join(' · ');
}

/** "8 passed, 2 failed". */
export function outcomesText(counts: ResultTally | Counts): string {
  return (['passed', 'failed', 'passedOnRetry', 'skipped'] as const)
    .filter((outcome) => counts[outcome] > 0)
    .map((outcome) => `${formatCount(counts[outcome])} ${STATUS[outcome].word}`)
    .join(', ');
}

/** What tells a result from the others of its run. */
export function caseText({ variant, parameters = {} }: TestResult): string {
  return [variant, ...Object.entries(parameters).map(([name, value]) => `${name} = ${value}`)]
    .filter(Boolean)
    .join(', ');
}
