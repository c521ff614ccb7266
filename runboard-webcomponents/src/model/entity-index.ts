const NONE: readonly never[] = [];

/** Entities by id, and in sorted lists under a key such as their parent. The key's owner need not have arrived. */
export class EntityIndex<T extends { id: number }, K = number> {
  /** Changes when an entity is added, moved or removed, but not when one is overwritten in place. */
  shape = 0;

  private readonly byId = new Map<number, T>();
  private readonly lists = new Map<K, T[]>();

  constructor(
    private readonly keyOf: (entity: T) => K,
    private readonly orderOf: (entity: T) => number = (entity) => entity.id,
  ) {}

  get size(): number {
    return this.byId.size;
  }

  get(id: number | undefined): T | undefined {
    return id === undefined ? undefined : this.byId.get(id);
  }

  under(key: K): readonly T[] {
    return this.lists.get(key) ?? NONE;
  }

  put(entity: T): void {
    const key = this.keyOf(entity);
    const old = this.byId.get(entity.id);
    const inPlace = old !== undefined && this.keyOf(old) === key && this.orderOf(old) === this.orderOf(entity);
    if (!inPlace) {
      this.remove(entity.id);
      this.shape++;
    }
    let list = this.lists.get(key);
    if (!list) this.lists.set(key, (list = []));
    list.splice(this.placeIn(list, entity), inPlace ? 1 : 0, entity);
    this.byId.set(entity.id, entity);
  }

  remove(id: number): void {
    const old = this.byId.get(id);
    if (!old) return;
    const list = this.lists.get(this.keyOf(old));
    list?.splice(this.placeIn(list, old), 1);
    this.byId.delete(id);
    this.shape++;
  }

  private placeIn(list: readonly T[], entity: T): number {
    const order = this.orderOf(entity);
    let low = 0;
    let high = list.length;
    while (low < high) {
      const middle = (low + high) >>> 1;
      const other = list[middle] as T;
      if ((this.orderOf(other) - order || other.id - entity.id) < 0) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
