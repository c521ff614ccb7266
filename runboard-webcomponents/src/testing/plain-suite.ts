import type { Counts, EntityUnion, Outcome, TestCase, TestGroup } from '../generated/records';
import { MemorySource } from './memory-source';
import { counts, group, summary, testCase } from './records';

/** A test as its path, such as `shop/CartTest/adds`, with whatever else matters. */
export type PlainTest = [path: string, some?: Partial<TestCase>];

/** The outline of plain tests, whose ids count from 1, with its groups and counts as a server would send them. */
export function plainOutline(tests: PlainTest[]): { outline: (TestGroup | TestCase)[]; counts: Counts } {
  const groups = new Map<string, TestGroup>();
  const all = counts();
  const count = (into: Counts, outcome: Outcome) => [into.total++, into[outcome]++];
  const cases = tests.map(([path, some], at) => {
    const names = path.split('/');
    const test = testCase(at + 1, names.pop() ?? '', { identity: path, ...some });
    count(all, test.outcome);
    names.forEach((name, depth) => {
      const key = names.slice(0, depth + 1).join('/');
      const above = groups.get(key) ?? group(-1 - groups.size, name, { parent: test.group, order: test.id });
      groups.set(key, above);
      count(above.counts, test.outcome);
      if (test.outcome === 'failed') above.outcome = 'failed';
      test.group = above.id;
    });
    return test;
  });
  return { outline: [...groups.values(), ...cases], counts: all };
}

export function plainSuite(tests: PlainTest[], details: Record<number, EntityUnion[]> = {}): MemorySource {
  const { outline, counts } = plainOutline(tests);
  const status = counts.running > 0 ? 'running' : counts.failed > 0 ? 'failed' : 'passed';
  return new MemorySource({
    summary: summary({ catalogued: false, counts, status }),
    outline,
    details: new Map(Object.entries(details).map(([test, entities]) => [Number(test), entities])),
  });
}

/** Passed tests `case 0`, `case 1` and so on, below a path. */
export function cases(path: string, length: number): PlainTest[] {
  return Array.from({ length }, (_, at) => [`${path}/case ${at}`]);
}
