import type { TestGroup } from '../generated/records';
import { parentOf, type Outline, type OutlineNode } from '../model/outline';
import type { Sieve } from './test-filter';
import type { Rows, TreeRow } from './tree-rows';

/** A row of the test tree. Levels that only lead to one another are one row, which has the id of the innermost. */
export interface OutlineRow extends TreeRow {
  /** The names of the levels that were joined in front of this one. */
  lead: string[];
}

/** Neighbouring rows with one parent: either one group, or any number of tests. */
interface Stretch {
  /** The index of its first row. */
  start: number;
  depth: number;
  siblings: readonly OutlineNode[];
  from: number;
  to: number;
  group?: Pick<OutlineRow, 'id' | 'lead' | 'expanded'>;
}

/** The rows of the test tree. Making them costs by the groups on show: a test's row is made only when asked for. */
export class OutlineRows implements Rows<OutlineRow> {
  length = 0;

  private readonly stretches: Stretch[] = [];

  /** @param isOpen is told whether the group is all that there is at the top */
  constructor(
    private readonly sieve: Sieve,
    private readonly isOpen: (group: TestGroup, alone: boolean) => boolean,
  ) {
    if (sieve.root !== undefined) this.add(sieve.root, 0);
  }

  at(index: number): OutlineRow | undefined {
    if (index < 0 || index >= this.length) return undefined;
    const { stretches } = this;
    const stretch = stretches[firstWhere(0, stretches.length, (at) => (stretches[at] as Stretch).start > index) - 1];
    const { start, depth, siblings, from, group } = stretch as Stretch;
    const place = from + index - start;
    const node = siblings[place];
    const row = { depth, position: place + 1, siblings: siblings.length };
    return node && { id: node.id, lead: [], expanded: undefined, ...row, ...group };
  }

  placeOf(id: number): number {
    const test = this.sieve.outline.tests.get(id);
    if (!test) return this.stretches.find(({ group }) => group?.id === id)?.start ?? -1;
    for (const { start, siblings, from, to, group } of this.stretches) {
      const first = siblings[from];
      if (group || !first || parentOf(first) !== parentOf(test)) continue;
      const place = firstWhere(from, to, (at) => (siblings[at]?.id ?? Infinity) >= id);
      if (place < to && siblings[place]?.id === id) return start + place - from;
    }
    return -1;
  }

  private add(parent: number, depth: number): void {
    const { shown: siblings, forks } = this.sieve.level(parent);
    const append = (from: number, to: number, group?: Stretch['group']) => {
      if (to > from) this.stretches.push({ start: this.length, depth, siblings, from, to, group });
      this.length += to - from;
    };
    let next = 0;
    for (const fork of forks) {
      append(next, fork);
      const { group, lead } = joined(this.sieve.outline, siblings[fork] as TestGroup);
      const expanded = this.isOpen(group, depth === 0 && siblings.length === 1);
      append(fork, (next = fork + 1), { id: group.id, lead, expanded });
      if (expanded) this.add(group.id, depth + 1);
    }
    append(next, siblings.length);
  }
}

function joined(outline: Outline, group: TestGroup, lead: string[] = []): { group: TestGroup; lead: string[] } {
  const children = outline.nodes.under(group.id);
  const only = children.length === 1 ? children[0] : undefined;
  // The counts tell of siblings that are still to be loaded.
  const whole = only?.entity === 'group' && only.counts.total === group.counts.total;
  return whole ? joined(outline, only, [...lead, group.name]) : { group, lead };
}

/** The first index in a range from which on `holds` is true; the end of the range if there is none. */
function firstWhere(low: number, high: number, holds: (at: number) => boolean): number {
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (holds(middle)) high = middle;
    else low = middle + 1;
  }
  return low;
}
