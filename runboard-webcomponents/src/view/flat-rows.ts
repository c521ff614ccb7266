import type { Rows, TreeRow } from './tree-rows';

export interface FlatRow<T> extends TreeRow {
  item: T;
}

/** How many of the items, whose ids rise, have an id below this one. */
export function countBelow<T>(items: readonly T[], idOf: (item: T) => number, id: number): number {
  let low = 0;
  let high = items.length;
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (idOf(items[middle] as T) < id) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A row for each of the first `length` items, whose ids rise. Making it costs nothing, however many they are. */
export function flatRows<T>(items: readonly T[], idOf: (item: T) => number, length = items.length): Rows<FlatRow<T>> {
  const at = (index: number) => {
    const item = index < length ? items[index] : undefined;
    return item && { id: idOf(item), item, depth: 0, position: index + 1, siblings: length, expanded: undefined };
  };
  return {
    length,
    at,
    placeOf(id) {
      const place = countBelow(items, idOf, id);
      return at(place)?.id === id ? place : -1;
    },
  };
}
