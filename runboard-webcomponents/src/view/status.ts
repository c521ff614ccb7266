import type { AttemptStatus, Outcome, RunStatus, RunSummary, StepStatus, Verdict } from '../generated/records';

export type Status = RunStatus | Outcome | AttemptStatus | StepStatus | Verdict;
export type Tone = 'pass' | 'fail' | 'warn' | 'active' | 'quiet';
export type StatusIcon =
  'check' | 'cross' | 'retry' | 'spinner' | 'clock' | 'ring' | 'dash' | 'skip' | 'ban' | 'pause' | 'alert';

/** How each status reads. */
export const STATUS: Record<Status, { word: string; tone: Tone; icon: StatusIcon }> = {
  passed: { word: 'passed', tone: 'pass', icon: 'check' },
  failed: { word: 'failed', tone: 'fail', icon: 'cross' },
  passedOnRetry: { word: 'passed on retry', tone: 'warn', icon: 'retry' },
  running: { word: 'running', tone: 'active', icon: 'spinner' },
  pending: { word: 'waiting', tone: 'active', icon: 'spinner' },
  queued: { word: 'queued', tone: 'quiet', icon: 'clock' },
  paused: { word: 'paused', tone: 'warn', icon: 'pause' },
  planned: { word: 'planned', tone: 'quiet', icon: 'ring' },
  noResult: { word: 'no result', tone: 'quiet', icon: 'ring' },
  skipped: { word: 'skipped', tone: 'quiet', icon: 'skip' },
  notReached: { word: 'not reached', tone: 'quiet', icon: 'dash' },
  cancelled: { word: 'cancelled', tone: 'quiet', icon: 'ban' },
  stuck: { word: 'stuck', tone: 'fail', icon: 'alert' },
  unfinished: { word: 'unfinished', tone: 'warn', icon: 'alert' },
  orphaned: { word: 'orphaned', tone: 'warn', icon: 'alert' },
  inconclusive: { word: 'inconclusive', tone: 'warn', icon: 'alert' },
};

/** In the order in which counts are shown. */
export const OUTCOMES: readonly Outcome[] = ['passed', 'failed', 'passedOnRetry', 'skipped', 'running', 'noResult'];

/** A pass that needed a retry never looks like a clean one. */
export function lookOf({ status, counts }: Pick<RunSummary, 'status' | 'counts'>): Status {
  return status === 'passed' && counts.passedOnRetry > 0 ? 'passedOnRetry' : status;
}

/** A running group, test or attempt reads as paused while its run is: a debug run makes one attempt at a time. */
export function lookIn(run: RunSummary | undefined, status: Status): Status {
  return status === 'running' && run?.status === 'paused' ? 'paused' : status;
}

/** "not reached: Bob has 30 failed". */
export function statusWithReason(status: Status, reason: string | undefined): string {
  const { word } = STATUS[status];
  if (!reason) return word;
  return reason.toLowerCase().startsWith(word) ? reason : `${word}: ${reason}`;
}
