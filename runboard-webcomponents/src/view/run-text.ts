import type { Checkout, Origin, RunnerRef, RunSummary } from '../generated/records';
import { isUnderWay } from '../model/run-store';
import { formatSpan } from './format';

const VIA: Record<string, string | undefined> = {
  page: 'from the page',
  api: 'through the API',
  cli: 'from the command line',
  schedule: 'by a schedule',
  plan: 'by a plan',
  maven: 'by Maven',
  gradle: 'by Gradle',
  ide: 'from an IDE',
};

/** "Run all · warm · from the page · alice". */
export function originText({ label, via, user }: Origin, runner?: RunnerRef): string {
  return [label, runner?.mode, VIA[via] ?? `via ${via}`, user].filter(Boolean).join(' · ');
}

/** How long the run took, or has been running. */
export function runDuration(run: RunSummary, now: number): string {
  const end = isUnderWay(run) ? now : run.endedAt;
  return end === undefined ? '' : formatSpan(run, runNow(run, end));
}

/** A time by the run's clock, which leaves out a debug run's pauses. */
export function runNow({ debug }: RunSummary, now: number): number {
  return (debug?.pause?.since ?? now) - (debug?.pausedMillis ?? 0);
}

/** Whether the code is known to have differed from its commit. */
export function hasEdits(checkout: Checkout | undefined): boolean {
  return (checkout?.edits ?? 'none') !== 'none';
}

/** "1a2b3c4 + uncommitted changes". */
export function commitText(commit: string | undefined, uncommitted: boolean): string {
  return [commit?.slice(0, 7), uncommitted && 'uncommitted changes'].filter(Boolean).join(' + ');
}

/** "on shop-7d9f-x2", where there are replicas. */
export function replicaText({ replica }: { replica?: string }): string | undefined {
  return replica && `on ${replica}`;
}
