import type { Outcome, TestCase } from '../generated/records';
import { parentOf, type Outline, type OutlineNode } from '../model/outline';
import { searchFor } from './search';

export interface TestFilter {
  status?: Outcome;
  q?: string;
}

export function testMatcher(outline: Outline, { status, q }: TestFilter): (test: TestCase) => boolean {
  const search = searchFor(q);
  return (test) =>
    (!status || test.outcome === status) &&
    (!q || search([...outline.pathOf(test), ...test.tags, test.message, test.errorType]));
}

/** The tests that match and the groups above them; undefined when nothing is filtered. */
export function shownNodes(outline: Outline, filter: TestFilter): Set<number> | undefined {
  if (!filter.status && !filter.q) return undefined;
  const shown = new Set<number>();
  const candidates = filter.status ? outline.testsWith(filter.status) : outline.allTests;
  for (const test of candidates.filter(testMatcher(outline, filter))) {
    let node: OutlineNode | undefined = test;
    for (; node && !shown.has(node.id); node = outline.nodes.get(parentOf(node))) shown.add(node.id);
  }
  return shown;
}
