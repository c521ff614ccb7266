import type { Board, BuildEntry, RunnerEntry, RunnerState } from '../generated/records';
import type { InCheckout } from './board-suites';
import { counted, formatAge } from './format';
import type { Tone } from './status';

/** How each state of a runner reads. */
export const RUNNER_STATES: Record<RunnerState, { word: string; tone: Tone }> = {
  ready: { word: 'ready', tone: 'pass' },
  busy: { word: 'busy', tone: 'active' },
  building: { word: 'building…', tone: 'active' },
  buildFailed: { word: 'build failed', tone: 'fail' },
  offline: { word: 'offline', tone: 'warn' },
  exited: { word: 'exited', tone: 'quiet' },
};

export function isConnected({ state }: RunnerEntry): boolean {
  return state !== 'offline' && state !== 'exited';
}

/** "up 2 h · offers warm · built 3 min ago", or when it was last seen. */
export function runnerFacts(runner: RunnerEntry, now: number): string {
  const { startedAt, lastSeenAt, warm, builtAt, partial } = runner;
  const presence = isConnected(runner)
    ? [`up ${uptime(now - startedAt)}`, warm ? 'offers warm' : 'cold only', partial && 'part of the suite']
    : [lastSeenAt !== undefined && `last seen ${formatAge(now - lastSeenAt)}`];
  return [...presence, builtAt !== undefined && `built ${formatAge(now - builtAt)}`].filter(Boolean).join(' · ');
}

function uptime(millis: number): string {
  const minutes = Math.floor(millis / 60_000);
  if (minutes < 60) return minutes < 1 ? '<1 min' : `${minutes} min`;
  const hours = Math.floor(minutes / 60);
  return hours < 48 ? `${hours} h` : counted(Math.floor(hours / 24), 'day');
}

const folderOf = (path: string | undefined) => path?.split(/[/\\]/).findLast(Boolean);

const NAMINGS: ((entry: InCheckout) => (string | undefined)[])[] = [
  ({ checkout }) => [checkout?.branch ?? folderOf(checkout?.path)],
  ({ checkout }) => [checkout?.branch, folderOf(checkout?.path)],
  ({ checkout }) => [checkout?.branch, checkout?.path],
];

/** The shortest name that tells a checkout from the others of its suite: "main", or "main in ledger-fees". */
export function checkoutName(entry: InCheckout, all: readonly InCheckout[]): string {
  const rivals = all.filter(({ id, suiteKey }) => suiteKey === entry.suiteKey && id !== entry.id);
  const names = NAMINGS.map((parts) => (each: InCheckout) => parts(each).filter(Boolean).join(' in '));
  const telling = names.find((name) => rivals.every((rival) => name(rival) !== name(entry)));
  // Two machines may have the same branch in the same folder.
  return telling ? telling(entry) : [entry.checkout?.branch, entry.id.slice(0, 8)].filter(Boolean).join(' · ');
}

/** The checkouts from which a build's must be told apart: a runner may have one that reports no build. */
export function besideBuild(build: InCheckout, { builds, runners }: Pick<Board, 'builds' | 'runners'>): InCheckout[] {
  return [...builds, ...runners].filter(({ checkout }) => checkout?.path !== build.checkout?.path);
}

/** "ledger · main". */
export function suiteInCheckout(entry: InCheckout & { suite: string }, all: readonly InCheckout[]): string {
  return [entry.suite, checkoutName(entry, all)].filter(Boolean).join(' · ');
}

export function buildName(build: BuildEntry, board: Board): string {
  return suiteInCheckout(build, besideBuild(build, board));
}
