import type { Changes, EntityUnion } from '../generated/records';

/** Entities that follow one cursor: a run's outline, or one test's detail. */
export abstract class EntitySet {
  /** What to ask for changes after; undefined until the first answer. */
  cursor: number | undefined;
  /** Whether every page of the snapshot has come. */
  loaded = false;
  /** Changes with every batch that held something. */
  version = 0;

  apply(changes: Changes): void {
    for (const entity of changes.entities) this.put(entity);
    for (const id of changes.removed) this.remove(id);
    this.cursor = changes.cursor;
    this.loaded ||= !changes.more;
    if (changes.entities.length + changes.removed.length > 0) this.version++;
  }

  protected abstract put(entity: EntityUnion): void;

  protected abstract remove(id: number): void;
}
