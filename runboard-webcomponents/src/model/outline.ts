import type { EntityUnion, Fault, Lane, Outcome, TestCase, TestGroup } from '../generated/records';
import { EntityIndex } from './entity-index';
import { EntitySet } from './entity-set';

export type OutlineNode = TestGroup | TestCase;

/** The key of the groups and tests that have no parent. Any integer may be an id. */
export const TOP = Infinity;

export function parentOf(node: OutlineNode): number {
  return (node.entity === 'group' ? node.parent : node.group) ?? TOP;
}

/** A run's groups, tests, lanes and faults. */
export class Outline extends EntitySet {
  readonly nodes = new EntityIndex<OutlineNode>(parentOf, (node) => (node.entity === 'group' ? node.order : node.id));
  readonly tests = new EntityIndex<TestCase>(() => TOP);
  private readonly byOutcome = new EntityIndex<TestCase, Outcome>((test) => test.outcome);
  private readonly faultIndex = new EntityIndex<Fault>(() => TOP);
  private readonly laneIndex = new EntityIndex<Lane>(() => TOP);

  /** The numbers of the snapshot's chunks that are still to come. */
  readonly missing: Set<number>;

  /** @param starts for each chunk after the first, the id of its first test */
  constructor(private readonly starts: readonly number[] = []) {
    super();
    this.missing = new Set(starts.map((_, at) => at + 1));
  }

  /** Whether every test has arrived. Until then the counts are right, but a list or a search may lack rows. */
  get complete(): boolean {
    return this.loaded && this.missing.size === 0;
  }

  get allTests(): readonly TestCase[] {
    return this.tests.under(TOP);
  }

  get faults(): readonly Fault[] {
    return this.faultIndex.under(TOP);
  }

  get lanes(): readonly Lane[] {
    return this.laneIndex.under(TOP);
  }

  testsWith(outcome: Outcome): readonly TestCase[] {
    return this.byOutcome.under(outcome);
  }

  /** The names from the top group down to this node. */
  pathOf(node: OutlineNode): string[] {
    const parent = this.nodes.get(parentOf(node));
    return [...(parent ? this.pathOf(parent) : []), node.name];
  }

  /** The number of the chunk that holds a test. */
  chunkOf(test: number): number {
    return this.starts.findLastIndex((start) => start <= test) + 1;
  }

  /** Takes a later chunk. What is here already stays: it is being followed, so it may be newer than the chunk. */
  fill(number: number, entities: readonly EntityUnion[]): void {
    for (const entity of entities) if (!this.nodes.get(entity.id)) this.put(entity);
    this.missing.delete(number);
    this.version++;
  }

  protected put(entity: EntityUnion): void {
    if (entity.entity === 'fault') this.faultIndex.put(entity);
    if (entity.entity === 'lane') this.laneIndex.put(entity);
    if (entity.entity === 'group') this.nodes.put(entity);
    if (entity.entity === 'test') for (const index of [this.nodes, this.tests, this.byOutcome]) index.put(entity);
  }

  protected remove(id: number): void {
    for (const index of [this.nodes, this.tests, this.byOutcome, this.faultIndex, this.laneIndex]) index.remove(id);
  }
}
