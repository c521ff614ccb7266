import type { RunFacets, RunPage, RunSummary, Standing } from '../generated/records';
import { counts, summary } from './records';

function stored(id: string, hoursAgo: number, standing: Partial<Standing>, some: Partial<RunSummary> = {}): RunSummary {
  const openedAt = Date.now() - hoursAgo * 3_600_000;
  return summary({
    id,
    status: 'passed',
    counts: counts({ total: 12, passed: 12 }),
    origin: { via: 'page', label: `Run ${id}` },
    checkout: { repository: 'acme/bank', branch: 'main', commit: '9fceb02d0ae598e95dc970b74767f19372d61af8' },
    openedAt,
    startedAt: openedAt,
    endedAt: openedAt + 4200,
    standing: { reviewable: false, publishable: true, ...standing },
    ...some,
  });
}

const failed = { status: 'failed', counts: counts({ total: 12, passed: 11, failed: 1 }) } as const;

/** One run of each standing, newest first. */
export const STORED_RUNS = [
  stored('a', 1, { failureKind: 'timeout', publishable: false }, { ...failed, firstFailure: 'Settles: no answer' }),
  stored(
    'b',
    2,
    {
      failureKind: 'assertion',
      review: { verdict: 'productBug', note: 'Charged twice', by: 'Alice', selfGiven: false, at: 0, revision: 1 },
    },
    { ...failed, firstFailure: 'Fees: expected 70, but was 68' },
  ),
  stored('c', 3, { publication: { state: 'failed', at: 0, problem: 'The folder is read-only.' } }),
  stored('d', 30, { publication: { state: 'published', at: 0 } }, { ejected: true }),
];

export function runPage(some: Partial<RunPage> = {}): RunPage {
  return { total: 60, runs: STORED_RUNS, lists: { runs: 60, failures: 2, unreviewed: 1, unpublished: 57 }, ...some };
}

export const RUN_FACETS: RunFacets = {
  facets: {
    suite: { values: ['bank', 'ledger'], more: 0 },
    status: { values: ['live', 'passed', 'failed'], more: 0 },
    branch: { values: ['fix/fees', 'main'], more: 0 },
    tag: { values: [], more: 0 },
    version: { values: ['1.1', '1.0'], more: 40 },
  },
};
