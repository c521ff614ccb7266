/**
 * Entities in order. A change that would shift the others waits until the list is next read, so that a batch of them
 * costs one pass and not one each.
 */
export class SortedList<T extends { id: number }> {
  private items: T[] = [];
  /** The places in `items` of those that were removed. */
  private readonly holes = new Set<number>();
  /** Those that belong somewhere before the end of `items`, by id. */
  private readonly late = new Map<number, T>();

  constructor(private readonly orderOf: (entity: T) => number) {}

  /** Adds the entity, or overwrites the one with the same id and order. */
  put(entity: T): void {
    const last = this.items.at(-1);
    if (last === undefined || this.compare(last, entity) < 0) {
      this.items.push(entity);
      return;
    }
    const place = this.placeOf(entity);
    if (this.compare(this.items[place] as T, entity) === 0) {
      this.items[place] = entity;
      this.holes.delete(place);
    } else {
      this.late.set(entity.id, entity);
    }
  }

  /** The entity must be in the list. */
  remove(entity: T): void {
    if (!this.late.delete(entity.id)) this.holes.add(this.placeOf(entity));
  }

  read(): readonly T[] {
    if (this.holes.size + this.late.size > 0) this.settle();
    return this.items;
  }

  private settle(): void {
    const late = [...this.late.values()].sort(this.compare);
    const places = late.map((entity) => this.placeOf(entity));
    const holes = Int32Array.from(this.holes).sort();
    const merged: T[] = [];
    let nextLate = 0;
    let nextHole = 0;
    this.items.forEach((item, place) => {
      while (places[nextLate] === place) merged.push(late[nextLate++] as T);
      if (holes[nextHole] === place) nextHole++;
      else merged.push(item);
    });
    this.items = merged;
    this.holes.clear();
    this.late.clear();
  }

  private readonly compare = (a: T, b: T): number => this.orderOf(a) - this.orderOf(b) || a.id - b.id;

  private placeOf(entity: T): number {
    let low = 0;
    let high = this.items.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (this.compare(this.items[middle] as T, entity) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
