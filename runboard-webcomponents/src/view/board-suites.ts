import type { Board, BuildEntry, Checkout, Retention, RunnerEntry, RunSummary, SuiteRow } from '../generated/records';
import { isUnderWay } from '../model/run-store';
import { counted } from './format';

/** A row of the board, with the summaries in place of their ids. */
export interface Suite extends Omit<SuiteRow, 'runs' | 'runners'> {
  /** Newest first. */
  runs: RunSummary[];
  runners: RunnerEntry[];
  builds: BuildEntry[];
}

/** The suites of one repository, or all, in the server's order. */
export function suitesOf(board: Board, repository?: string): Suite[] {
  const runs = new Map(board.runs.map((run) => [run.id, run]));
  return board.suites
    .filter((row) => repository === undefined || row.repository === repository)
    .map((row) => ({
      ...row,
      runs: row.runs.flatMap((id) => runs.get(id) ?? []),
      runners: board.runners.filter(({ id }) => row.runners.includes(id)),
      builds: board.builds.filter(({ suiteKey }) => suiteKey === row.key),
    }));
}

/** A runner or a build. */
export interface InCheckout {
  id: string;
  suiteKey: string;
  checkout?: Checkout | undefined;
}

/** A watched suite has no row before its first run. */
function repositoryOf(board: Board, { suiteKey, checkout }: InCheckout): string | undefined {
  return board.suites.find(({ key }) => key === suiteKey)?.repository ?? checkout?.repository ?? checkout?.path;
}

/** The runners or builds of one repository, or all. */
export function inRepository<T extends InCheckout>(board: Board, entries: T[], repository: string | undefined): T[] {
  return entries.filter((entry) => repository === undefined || repositoryOf(board, entry) === repository);
}

export function isBroken({ state }: BuildEntry): boolean {
  return state === 'failed';
}

/** The filter's choices. The chosen one stays among them after its last run has gone. */
export function repositoriesOf(board: Board, chosen: string | undefined): string[] {
  const built = board.builds.map((build) => repositoryOf(board, build));
  const names = [chosen, ...board.suites.map(({ repository }) => repository), ...built].filter(
    (name) => name !== undefined,
  );
  return [...new Set(names)].sort((one, other) => one.localeCompare(other));
}

/** The run that speaks for its suite. One that was cancelled while it waited has nothing to say. */
export function leadingRun({ runs }: Suite): RunSummary | undefined {
  const speaks = ({ status, startedAt }: RunSummary) => status !== 'cancelled' || startedAt !== undefined;
  return runs.find(isUnderWay) ?? runs.find(speaks) ?? runs[0];
}

/** "keeps 5 runs per suite · 14 days of archive". */
export function retentionText({ runs, days }: Retention): string {
  const onBoard = runs > 0 ? `keeps ${counted(runs, 'run')} per suite` : 'keeps every run';
  return `${onBoard} · ${days > 0 ? `${counted(days, 'day')} of archive` : 'never deletes one'}`;
}
