import type {
  Attempt,
  Board,
  CatalogEntry,
  Changes,
  Check,
  Comparison,
  Counts,
  Edge,
  EntityUnion,
  LogLine,
  RunSummary,
  Step,
  SuiteRow,
  TestCase,
  TestGroup,
  Verdict,
} from '../generated/records';

/** The id of the attempt that steps and edges belong to unless told otherwise. */
export const ATTEMPT = 10;

export function counts(some: Partial<Counts> = {}): Counts {
  return { total: 0, passed: 0, passedOnRetry: 0, failed: 0, skipped: 0, running: 0, noResult: 0, ...some };
}

export function summary(some: Partial<RunSummary> = {}): RunSummary {
  const times = { openedAt: 0, startedAt: 0 };
  return {
    id: 'r1',
    suite: 'bank',
    status: 'passed',
    counts: counts(),
    catalogued: true,
    faults: 0,
    lostEvents: 0,
    partial: false,
    lanes: 0,
    retries: 0,
    ejected: false,
    ...times,
    ...some,
  };
}

/** A board with a row for each suite of these runs, in their order. */
export function board({ runs = [], ...some }: Partial<Board> = {}): Board {
  const suites = new Map<string, SuiteRow>();
  const progress: Board['progress'] = {};
  for (const { id, suite, checkout, catalogued, status, counts } of runs) {
    const ids = [...(suites.get(suite)?.runs ?? []), id];
    const repository = checkout?.repository;
    suites.set(suite, { key: suite, name: suite, repository, own: catalogued, runs: ids, runners: [] });
    if (status === 'running')
      progress[id] = { done: counts.passed, planned: counts.total, provisional: false, tone: 'passed' };
  }
  const retention = { runs: 5, days: 14 };
  return {
    runs,
    suites: [...suites.values()],
    progress,
    retention,
    total: runs.length,
    notices: [],
    plans: 0,
    queue: { environment: 'default', enabled: true, slots: 1, busy: 0, capacity: 100, active: [], waiting: [] },
    models: 0,
    runners: [],
    builds: [],
    marks: {},
    ...some,
  };
}

export function changes(entities: EntityUnion[], some: Partial<Changes> = {}): Changes {
  return { summary: summary(), cursor: 1, reset: false, more: false, entities, removed: [], ...some };
}

export function group(id: number, name: string, some: Partial<TestGroup> = {}): TestGroup {
  return { entity: 'group', id, name, order: id, outcome: 'passed', counts: counts(), ...some };
}

export function testCase(id: number, name: string, some: Partial<TestCase> = {}): TestCase {
  return { entity: 'test', id, name, identity: `Transfers/${name}`, tags: [], outcome: 'passed', attempts: 1, ...some };
}

export function attempt(some: Partial<Attempt> = {}): Attempt {
  return { entity: 'attempt', id: ATTEMPT, number: 1, status: 'passed', startedAt: 0, endedAt: 1000, ...some };
}

export function step(id: number, name: string, some: Partial<Step> = {}): Step {
  return { entity: 'step', id, name, attempt: ATTEMPT, kind: 'step', status: 'passed', ...some };
}

export function edge(id: number, from: number, to: number): Edge {
  return { entity: 'edge', id, attempt: ATTEMPT, from, to };
}

export function check(id: number, ofStep: number, verdict: Verdict, comparison: Partial<Comparison>): Check {
  return {
    entity: 'check',
    id,
    step: ofStep,
    at: 0,
    verdict,
    comparison: { name: 'value', operator: 'is', soft: false, ...comparison },
  };
}

export function logLine(id: number, ofStep: number, text: string, some: Partial<LogLine> = {}): LogLine {
  return { entity: 'log', id, attempt: ATTEMPT, step: ofStep, at: 0, text, ...some };
}

export function entry(feature: string, name: string, some: Partial<CatalogEntry> = {}): CatalogEntry {
  const plan = { steps: [], omittedSteps: 0, retries: 0, variants: [], parameters: [], alone: false };
  return { id: `${feature}/${name}`, feature, name, tags: [], host: 'server', allowed: true, ...plan, ...some };
}

/** Steps from id 100 on, each reading the one before. */
export function chain(length: number): EntityUnion[] {
  const steps = Array.from({ length }, (_, at) => step(100 + at, `step ${at}`, { startedAt: at, endedAt: at + 1 }));
  return [...steps, ...steps.slice(1).map(({ id }) => edge(1_000_000 + id, id - 1, id))];
}
