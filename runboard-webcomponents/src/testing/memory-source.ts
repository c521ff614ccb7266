import type { EntityUnion, RunSummary } from '../generated/records';
import type { RunControls, RunSource } from '../model/run-source';
import { RunStore } from '../model/run-store';
import { attempt, changes, summary, testCase } from './records';

interface HeldRun {
  summary: RunSummary;
  outline: EntityUnion[];
  details: Map<number, EntityUnion[]>;
}

/** A source with no server, whose clock and changes a test drives. */
export class MemorySource implements RunSource {
  readonly store = new RunStore();
  controls?: RunControls;
  time = 0;

  constructor(private readonly run: HeldRun) {
    this.store.apply(changes(run.outline, { summary: run.summary }));
  }

  /** One open test, with a passed attempt unless the entities overwrite it. */
  static ofTest(entities: EntityUnion[]): MemorySource {
    const details = new Map([[1, [attempt(), ...entities]]]);
    const source = new MemorySource({ summary: summary(), outline: [testCase(1, 'A test')], details });
    source.openTest(1);
    return source;
  }

  openTest(test: number | undefined): void {
    if (this.store.open(test) && test !== undefined) this.changeDetail(this.run.details.get(test) ?? []);
  }

  now(): number {
    return this.time;
  }

  changeOutline(entities: EntityUnion[]): void {
    this.store.apply(changes(entities, { summary: this.store.summary }));
  }

  changeDetail(entities: EntityUnion[]): void {
    this.store.apply(changes(entities, { summary: this.store.summary, test: this.store.detail?.test }));
  }
}
