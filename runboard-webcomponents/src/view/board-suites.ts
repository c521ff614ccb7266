import type { Board, Retention, RunSummary, SuiteRow } from '../generated/records';
import { isUnderWay } from '../model/run-store';
import { counted } from './format';

/** A row of the board, with the summaries in place of their ids. */
export interface Suite extends Omit<SuiteRow, 'runs'> {
  /** Newest first. */
  runs: RunSummary[];
}

/** The suites of one repository, or all, in the server's order. */
export function suitesOf(board: Board, repository?: string): Suite[] {
  const runs = new Map(board.runs.map((run) => [run.id, run]));
  return board.suites
    .filter((row) => repository === undefined || row.repository === repository)
    .map((row) => ({ ...row, runs: row.runs.flatMap((id) => runs.get(id) ?? []) }));
}

/** The filter's choices. The chosen one stays among them after its last run has gone. */
export function repositoriesOf(board: Board, chosen: string | undefined): string[] {
  const names = [chosen, ...board.suites.map(({ repository }) => repository)].filter((name) => name !== undefined);
  return [...new Set(names)].sort((one, other) => one.localeCompare(other));
}

/** The run that speaks for its suite. */
export function leadingRun({ runs }: Suite): RunSummary | undefined {
  return runs.find(isUnderWay) ?? runs[0];
}

/** "keeps 5 runs per suite · 14 days of archive". */
export function retentionText({ runs, days }: Retention): string {
  const onBoard = runs > 0 ? `keeps ${counted(runs, 'run')} per suite` : 'keeps every run';
  return `${onBoard} · ${days > 0 ? `${counted(days, 'day')} of archive` : 'never deletes one'}`;
}
