import type { Changes, EntityUnion } from '../generated/records';

interface Edit {
  frame: number;
  id: number;
  before: EntityUnion | undefined;
  after: EntityUnion | undefined;
}

/** Every version of the entities of the outline, or of one test, so that a seek either way costs what lies between. */
export class Track {
  private readonly edits: Edit[] = [];
  private readonly latest = new Map<number, EntityUnion | undefined>();

  /** Frames must come in order. */
  add(frame: number, { entities, removed }: Changes): void {
    for (const entity of entities) this.edit(frame, entity.id, entity);
    for (const id of removed) this.edit(frame, id, undefined);
  }

  /** What turns the state after one frame into the state after another. Frame -1 is the state with nothing in it. */
  between(from: number, to: number): Pick<Changes, 'entities' | 'removed'> {
    const start = this.countUpTo(from);
    const end = this.countUpTo(to);
    const wanted = new Map<number, EntityUnion | undefined>();
    for (const { id, after } of this.edits.slice(start, end)) wanted.set(id, after);
    for (const { id, before } of this.edits.slice(end, start).reverse()) wanted.set(id, before);

    const entities: EntityUnion[] = [];
    const removed: number[] = [];
    wanted.forEach((entity, id) => (entity ? entities.push(entity) : removed.push(id)));
    return { entities, removed };
  }

  private edit(frame: number, id: number, after: EntityUnion | undefined): void {
    this.edits.push({ frame, id, before: this.latest.get(id), after });
    this.latest.set(id, after);
  }

  private countUpTo(frame: number): number {
    let low = 0;
    let high = this.edits.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((this.edits[middle] as Edit).frame <= frame) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
