import { SortedList } from './sorted-list';

const NONE: readonly never[] = [];

/** Entities by id, and in sorted lists under a key such as their parent. The key's owner need not have arrived. */
export class EntityIndex<T extends { id: number }, K = number> {
  /** Changes when an entity is added, moved or removed, but not when one is overwritten in place. */
  shape = 0;

  private readonly byId = new Map<number, T>();
  private readonly lists = new Map<K, SortedList<T>>();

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

  /** Ask again after any change: the list may be a new one. */
  under(key: K): readonly T[] {
    return this.lists.get(key)?.read() ?? NONE;
  }

  put(entity: T): void {
    const key = this.keyOf(entity);
    const old = this.byId.get(entity.id);
    const inPlace = old !== undefined && this.keyOf(old) === key && this.orderOf(old) === this.orderOf(entity);
    if (!inPlace) {
      if (old) this.remove(entity.id);
      this.shape++;
    }
    let list = this.lists.get(key);
    if (!list) this.lists.set(key, (list = new SortedList(this.orderOf)));
    list.put(entity);
    this.byId.set(entity.id, entity);
  }

  remove(id: number): void {
    const old = this.byId.get(id);
    if (!old) return;
    this.lists.get(this.keyOf(old))?.remove(old);
    this.byId.delete(id);
    this.shape++;
  }
}
