import type { Outcome, TestCase, TestGroup } from '../generated/records';
import type { OutlineNode } from '../model/outline';
import { haystackOf, holdsAll } from './search';

/** A larger level would take more than a moment to join. */
const MOST_JOINED = 2000;

/**
 * The children of one group, and those of them that a filter lets through. It remembers what it worked out for each
 * child until that child is overwritten, so a push costs little more than the tests that it changed.
 */
export class Level {
  shown: readonly OutlineNode[] = [];
  /** The places of the groups in `shown`. */
  forks: readonly number[] = [];
  /** How many tests match, at any depth. Known only under a filter. */
  matches = 0;

  private readonly nodes: OutlineNode[] = [];
  private readonly isGroup: boolean[] = [];
  private readonly haystacks: (string | undefined)[] = [];
  private readonly verdicts: (boolean | undefined)[] = [];
  /** All the haystacks in one, once prepared: a word that is not in it rules the level out in one pass. */
  private joined: string | undefined;
  private status: Outcome | undefined;
  private words: readonly string[] = [];
  private stale = true;

  /** @param path the group's own names, as a haystack */
  constructor(private readonly path: string) {}

  /** Takes the group's children as they now are. */
  sync(children: readonly OutlineNode[]): void {
    const { nodes, isGroup, haystacks, verdicts } = this;
    if (children.length < nodes.length) {
      nodes.length = isGroup.length = haystacks.length = verdicts.length = children.length;
      this.stale = true;
    }
    for (let at = 0; at < children.length; at++) {
      const child = children[at] as OutlineNode;
      if (child === nodes[at]) continue;
      nodes[at] = child;
      isGroup[at] = child.entity === 'group';
      haystacks[at] = verdicts[at] = this.joined = undefined;
      this.stale = true;
    }
  }

  refilter(status: Outcome | undefined, words: readonly string[]): void {
    const { verdicts } = this;
    // One more letter can only lose matches, so what was turned down needs no second look.
    const narrower = status === this.status && this.words.every((old) => words.some((word) => word.includes(old)));
    if (!narrower) verdicts.fill(undefined);
    else for (let at = verdicts.indexOf(true); at >= 0; at = verdicts.indexOf(true, at + 1)) verdicts[at] = undefined;
    this.status = status;
    this.words = words.filter((word) => !this.path.includes(word));
    this.stale = true;
  }

  showAll(): void {
    if (!this.stale) return;
    const forks: number[] = [];
    for (let at = this.isGroup.indexOf(true); at >= 0; at = this.isGroup.indexOf(true, at + 1)) forks.push(at);
    this.shown = this.nodes;
    this.forks = forks;
    this.stale = false;
  }

  showMatches(matchesIn: (group: TestGroup) => number): void {
    if (!this.stale) return;
    if (this.joined !== undefined && !holdsAll(this.joined, this.words)) {
      this.shown = this.forks = [];
      this.matches = 0;
      this.stale = false;
      return;
    }
    const { nodes, isGroup, verdicts } = this;
    const shown: OutlineNode[] = [];
    const forks: number[] = [];
    this.matches = 0;
    this.stale = false;
    for (let at = 0; at < nodes.length; at++) {
      const node = nodes[at] as OutlineNode;
      const matches = isGroup[at] ? matchesIn(node as TestGroup) : Number((verdicts[at] ??= this.judge(at)));
      // What a group holds can change while the group stays the same.
      if (isGroup[at]) this.stale = true;
      if (matches === 0) continue;
      if (isGroup[at]) forks.push(shown.length);
      shown.push(node);
      this.matches += matches;
    }
    this.shown = shown;
    this.forks = forks;
  }

  /** Gets the children ready to be searched, pausing now and then. Returns the groups among them. */
  *prepare(): Generator<undefined, TestGroup[]> {
    const groups: TestGroup[] = [];
    for (let at = 0; at < this.nodes.length; at++) {
      if (this.isGroup[at]) groups.push(this.nodes[at] as TestGroup);
      else this.haystack(at);
      if (at % 256 === 0) yield;
    }
    // Tests may have come during a pause.
    if (groups.length === 0 && this.nodes.length <= MOST_JOINED && !this.isGroup.includes(true)) {
      this.joined ??= this.nodes.map((_, at) => this.haystack(at)).join('\n');
    }
    return groups;
  }

  private judge(at: number): boolean {
    const { status, words } = this;
    if (status && this.nodes[at]?.outcome !== status) return false;
    return words.length === 0 || holdsAll(this.haystack(at), words);
  }

  private haystack(at: number): string {
    return (this.haystacks[at] ??= textOf(this.nodes[at] as TestCase));
  }
}

function textOf({ name, identity, tags, message, errorType }: TestCase): string {
  return haystackOf([name, identity, message, errorType, ...tags]);
}
