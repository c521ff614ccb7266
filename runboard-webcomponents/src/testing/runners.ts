import type { BuildEntry, BuildReport, RerunOffer, RunnerEntry } from '../generated/records';

export function runnerEntry(some: Partial<RunnerEntry> = {}): RunnerEntry {
  const checkout = { repository: 'shop', path: '/home/alice/shop', branch: 'main' };
  const suite = { suite: 'shop', suiteKey: 'shop', checkout };
  return { id: 'a1', ...suite, match: 'same', state: 'ready', warm: true, tests: 3, startedAt: 0, ...some };
}

/** Without arguments, the application's own catalog can run it again, and one test failed. */
export function offer(some: Partial<RerunOffer> = {}): RerunOffer {
  return { catalog: !some.runners && !some.whyNot, runners: [], failed: 1, ...some };
}

const build = { suite: 'shop', state: 'failed', reporter: 'watch' } as const;
const error = { file: 'src/main/java/shop/Till.java', line: 12, column: 5, message: 'cannot find symbol' };

export const BROKEN_BUILD: { entry: BuildEntry; report: BuildReport } = {
  entry: { ...build, id: 'b1', suiteKey: 'shop', errors: 1 },
  report: { ...build, startedAt: 0, errors: [error] },
};
