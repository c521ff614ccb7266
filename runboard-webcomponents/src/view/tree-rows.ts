import type { EntityIndex } from '../model/entity-index';

/** A visible line of a tree. It holds only the id, so it stays valid while the entity is overwritten. */
export interface TreeRow {
  id: number;
  depth: number;
  /** From 1, among the `siblings` that are shown. */
  position: number;
  siblings: number;
  /** Undefined for a leaf. */
  expanded: boolean | undefined;
}

/** The visible lines of a tree: an array, or something that makes each line on demand and can find one quickly. */
export interface Rows<R extends TreeRow = TreeRow> {
  readonly length: number;
  at(index: number): R | undefined;
  placeOf?(id: number): number;
}

/** The index of a row; -1 if it is not visible. */
export function placeOf(rows: Rows, id: number | undefined): number {
  if (id === undefined) return -1;
  if (rows.placeOf) return rows.placeOf(id);
  let place = rows.length - 1;
  while (place >= 0 && rows.at(place)?.id !== id) place--;
  return place;
}

/** @param folds whether each group is open; one that is not in it is */
export function treeRows<T extends { id: number }>(
  index: EntityIndex<T>,
  top: number,
  folds: ReadonlyMap<number, boolean>,
): TreeRow[] {
  const rows: TreeRow[] = [];
  const visit = (parent: number, depth: number) => {
    const children = index.under(parent);
    children.forEach(({ id }, at) => {
      const expanded = index.under(id).length > 0 ? (folds.get(id) ?? true) : undefined;
      rows.push({ id, depth, position: at + 1, siblings: children.length, expanded });
      if (expanded) visit(id, depth + 1);
    });
  };
  visit(top, 0);
  return rows;
}

type TreeMove = { to: TreeRow } | { toggle: TreeRow };

/** What a key does on the row at `at` (-1 for none), by the ARIA tree pattern. Undefined when it does nothing. */
export function treeMove(rows: Rows, at: number, key: string, pageSize: number): TreeMove | undefined {
  const row = at < 0 ? undefined : rows.at(at);
  const to = (index: number) => {
    const target = rows.at(Math.max(0, Math.min(rows.length - 1, index)));
    return target && { to: target };
  };
  switch (key) {
    case 'ArrowDown':
      return to(at + 1);
    case 'ArrowUp':
      return to(at - 1);
    case 'PageDown':
      return to(at + pageSize);
    case 'PageUp':
      return to(at - pageSize);
    case 'Home':
      return to(0);
    case 'End':
      return to(rows.length);
    case 'ArrowRight':
      if (row?.expanded === undefined) return undefined;
      return row.expanded ? to(at + 1) : { toggle: row };
    case 'ArrowLeft':
      if (row?.expanded) return { toggle: row };
      return row?.depth ? to(placeOfParent(rows, at, row.depth)) : undefined;
    case 'Enter':
    case ' ':
      return row?.expanded === undefined ? to(at) : { toggle: row };
    default:
      return undefined;
  }
}

function placeOfParent(rows: Rows, child: number, depth: number): number {
  let place = child;
  while (place > 0 && (rows.at(place)?.depth ?? 0) >= depth) place--;
  return place;
}
