import type { Board, BuildEntry, BuildReport, RunnerEntry, RunnerTest, SuiteRow } from '../generated/records';
import { board } from './records';
import { runnerEntry } from './runners';

/** The build of {@link runnerEntry}'s suite and checkout. */
export function buildEntry(some: Partial<BuildEntry> = {}): BuildEntry {
  const { suite, suiteKey, checkout } = runnerEntry();
  return { id: 'b1', suite, suiteKey, checkout, state: 'failed', reporter: 'watch', errors: 1, ...some };
}

export function buildReport(some: Partial<BuildReport> = {}): BuildReport {
  const errors = [{ file: 'src/main/java/Till.java', line: 12, column: 5, message: "';' expected" }];
  return { suite: 'shop', state: 'failed', reporter: 'watch', startedAt: 0, errors, ...some };
}

export function runnerTest(feature: string, name: string, some: Partial<RunnerTest> = {}): RunnerTest {
  return { identity: `${feature}#${name}`, name, place: [feature], feature, tags: [], expands: false, ...some };
}

/** Ten tests to a class. */
export function manyTests(length: number): RunnerTest[] {
  const feature = (at: number) => `dev.shop.Till${String(Math.floor(at / 10)).padStart(5, '0')}Test`;
  return Array.from({ length }, (_, at) => runnerTest(feature(at), `adds ${at}`));
}

/** A board on which each runner's suite has a row. */
export function runnerBoard(runners: RunnerEntry[], some: Partial<Board> = {}): Board {
  const plain = board(some);
  const rows = new Map<string, SuiteRow>(plain.suites.map((row) => [row.key, row]));
  for (const { id, suite: name, suiteKey: key, checkout } of runners) {
    const row = rows.get(key) ?? { key, name, repository: checkout?.repository, own: false, runs: [], runners: [] };
    rows.set(key, { ...row, runners: [...row.runners, id] });
  }
  return { ...plain, suites: [...rows.values()], runners };
}
