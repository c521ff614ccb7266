import type { CatalogListing, ClimbedRung, PlanCell, PlanCounts, PlanDetail, PlanEntry } from '../generated/records';
import { entry } from './records';

export const QUOTES = 'Exchange/Quotes <b>rates</b>';

function planCounts(some: Partial<PlanCounts> = {}): PlanCounts {
  const none = { done: 0, inFlight: 0, remaining: 0, passed: 0, passedOnRetry: 0, failed: 0, noResult: 0, flaky: 0 };
  return { target: 20, ...none, ...some };
}

const clean = planCounts({ done: 20, passed: 20, passRate: 1 });
const mixed = planCounts({ done: 12, passed: 9, failed: 3, inFlight: 2, remaining: 6, passRate: 0.75, flaky: 1 });
const all = planCounts({ ...mixed, target: 60, done: 32, passed: 29, remaining: 26, passRate: 29 / 32 });
const GONE = 'The application no longer has "Fees/Charges".';

export function planEntry(some: Partial<PlanEntry> = {}): PlanEntry {
  const name = 'What is <i>flaky</i>';
  const pace = { order: 'byScenario', maxInFlight: 4, autoTopUp: 'asRunsEnd' } as const;
  return {
    id: 'p1',
    name,
    ladder: false,
    revision: 1,
    definition: { name, scenarios: [QUOTES, 'Fees/Charges'], target: 20, ...pace, revision: 1 },
    savedAt: 0,
    version: '1.4.0',
    since: 0,
    state: 'running',
    counts: all,
    unreviewed: 3,
    problems: [GONE],
    ...some,
  };
}

export function gridPlan(some: Partial<PlanEntry> = {}): PlanDetail {
  const quotes: PlanCell[] = [
    { scenario: QUOTES, variant: 'EURO', state: 'passing', counts: clean },
    { scenario: QUOTES, variant: 'YEN', state: 'flaky', counts: mixed },
  ];
  const fees: PlanCell[] = [
    { scenario: 'Fees/Charges', variant: 'EURO', state: 'untried', counts: planCounts(), problem: GONE },
    { scenario: 'Fees/Charges', variant: 'YEN', state: 'empty', counts: planCounts({ target: 0 }) },
  ];
  return {
    plan: planEntry(some),
    grid: {
      columns: quotes.map(({ variant }) => ({ variant })),
      rows: [
        { scenario: QUOTES, cells: quotes },
        { scenario: 'Fees/Charges', cells: fees },
      ],
    },
  };
}

export function ladderPlan(): PlanDetail {
  const rung = (name: string, verdict: ClimbedRung['verdict'], counts: PlanCounts) => ({
    name,
    verdict,
    counts,
    cells: [],
  });
  const rungs = ['smoke', 'core', 'edge'].map((name) => ({ name, tag: name, target: 20 }));
  const definition = { name: 'Currencies', rungs, order: 'byRung', maxInFlight: 4, autoTopUp: 'off' } as const;
  return {
    plan: planEntry({ id: 'l1', name: 'Currencies', ladder: true, definition, version: undefined, problems: [] }),
    climbers: [
      { variant: 'EURO', verdict: 'passed', rungs: rungs.map(({ name }) => rung(name, 'passed', clean)) },
      {
        variant: 'YEN',
        verdict: 'failed',
        at: 'core',
        rungs: [
          rung('smoke', 'passed', clean),
          rung('core', 'failed', mixed),
          rung('edge', 'notReached', planCounts()),
        ],
      },
    ],
  };
}

/** @param more how many scenarios to add, in features of 20 */
export function planCatalog(more = 0): CatalogListing {
  const variants = ['EURO', 'YEN'].map((name) => ({ name, fixed: {} }));
  return {
    entries: [
      entry('Exchange', 'Quotes <b>rates</b>', { tags: ['core'], variants }),
      entry('Exchange', 'Closes the desk', { allowed: false }),
      entry('Accounts', 'Opens', { tags: ['smoke'] }),
      ...Array.from({ length: more }, (_, at) => entry(`Feature ${Math.floor(at / 20)}`, `Case ${at}.`)),
    ],
    collections: [],
    mostWorkers: 4,
    problems: [],
  };
}
