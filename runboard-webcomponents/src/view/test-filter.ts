import type { Outcome, TestCase, TestGroup } from '../generated/records';
import { parentOf, TOP, type Outline, type OutlineNode } from '../model/outline';
import { Level } from './level';
import { haystackOf, wordsOf } from './search';

export interface TestFilter {
  status?: Outcome;
  q?: string;
  /** The names that lead to the group that is zoomed into. Unlike ids, they hold from run to run. */
  in?: readonly string[];
}

const sieves = new WeakMap<Outline, Sieve>();

/** The outline as a filter leaves it. Everything that shows one outline shares the work. */
export function sift(outline: Outline, filter: TestFilter): Sieve {
  let sieve = sieves.get(outline);
  if (!sieve) sieves.set(outline, (sieve = new Sieve(outline)));
  sieve.use(filter);
  return sieve;
}

/** The group to which these names lead, if the run has it. */
export function groupAt(outline: Outline, names: readonly string[]): TestGroup | undefined {
  let group: TestGroup | undefined;
  for (const name of names) {
    const children = outline.nodes.under(group?.id ?? TOP);
    group = children.find((node): node is TestGroup => node.entity === 'group' && node.name === name);
    if (!group) break;
  }
  return group;
}

/** The groups above a node, the nearest first, as far as they have arrived. */
export function groupsAbove(outline: Outline, node: OutlineNode | undefined): TestGroup[] {
  const parent = node && outline.nodes.get(parentOf(node));
  return parent?.entity === 'group' ? [parent, ...groupsAbove(outline, parent)] : [];
}

/** Keeps a {@link Level} for each group that was asked about, and brings it up to date when it is asked again. */
export class Sieve {
  /** The id of the zoomed group, or `TOP`; undefined while the run has no such group. */
  root: number | undefined;
  zoomed: TestGroup | undefined;

  private readonly levels = new Map<number, { level: Level; version?: number; words?: string[] }>();
  private status: Outcome | undefined;
  private q: string | undefined;
  /** Replaced with each new filter, so that it also tells a level that its verdicts are old. */
  private words: string[] = [];

  constructor(readonly outline: Outline) {}

  get filtered(): boolean {
    return this.status !== undefined || this.words.length > 0;
  }

  use({ status, q, in: names = [] }: TestFilter): void {
    if (status !== this.status || q !== this.q) this.words = wordsOf(q);
    this.status = status;
    this.q = q;
    this.zoomed = groupAt(this.outline, names);
    this.root = names.length > 0 ? this.zoomed?.id : TOP;
  }

  level(group: number): Level {
    const { outline, words } = this;
    let known = this.levels.get(group);
    if (known?.version === outline.version && known.words === words) return known.level;
    if (!known) {
      const node = outline.nodes.get(group);
      this.levels.set(group, (known = { level: new Level(haystackOf(node ? outline.pathOf(node) : [])) }));
    }
    const { level } = known;
    if (known.words !== words) level.refilter(this.status, words);
    if (known.version !== outline.version) level.sync(outline.nodes.under(group));
    known.words = words;
    known.version = outline.version;
    if (this.filtered) level.showMatches(({ id }) => this.level(id).matches);
    else level.showAll();
    return level;
  }

  isInside(test: TestCase): boolean {
    return this.root === TOP || groupsAbove(this.outline, test).some(({ id }) => id === this.root);
  }

  shows(test: TestCase): boolean {
    if (!this.filtered) return this.isInside(test);
    // A level must not be made before the names above it are known.
    const rooted = parentOf(groupsAbove(this.outline, test).at(-1) ?? test) === TOP;
    return rooted && this.isInside(test) && this.level(parentOf(test)).shown.includes(test);
  }

  /** The first test on show that has this outcome, if one is given, and is `wanted`. */
  first(outcome?: Outcome, wanted: (test: TestCase) => boolean = () => true): TestCase | undefined {
    const candidates = outcome ? this.outline.testsWith(outcome) : this.outline.allTests;
    if (this.root === undefined || candidates.length === 0) return undefined;
    if (outcome && this.status && outcome !== this.status) return undefined;
    if (this.root === TOP && !this.filtered) return candidates.find(wanted);
    return this.firstUnder(this.root, (test) => (!outcome || test.outcome === outcome) && wanted(test));
  }

  /** Does the costly part of the first search ahead of time, in small steps. */
  *prepare(group = TOP): Generator<undefined> {
    for (const { id } of yield* this.level(group).prepare()) yield* this.prepare(id);
  }

  private firstUnder(group: number, wanted: (test: TestCase) => boolean): TestCase | undefined {
    for (const node of this.level(group).shown) {
      const found = node.entity === 'group' ? this.firstUnder(node.id, wanted) : wanted(node) && node;
      if (found) return found;
    }
    return undefined;
  }
}
