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

export function treeRows<T extends { id: number }>(
  index: EntityIndex<T>,
  top: number,
  collapsed: ReadonlySet<number>,
  shown?: ReadonlySet<number>,
): TreeRow[] {
  const rows: TreeRow[] = [];
  const visit = (parent: number, depth: number) => {
    const children = shown ? index.under(parent).filter(({ id }) => shown.has(id)) : index.under(parent);
    children.forEach(({ id }, at) => {
      const expanded = index.under(id).length > 0 ? !collapsed.has(id) : undefined;
      rows.push({ id, depth, position: at + 1, siblings: children.length, expanded });
      if (expanded) visit(id, depth + 1);
    });
  };
  visit(top, 0);
  return rows;
}

export type TreeMove = { to: TreeRow } | { toggle: TreeRow };

/** What a key does on the row at `at` (-1 for none), by the ARIA tree pattern. Undefined when it does nothing. */
export function treeMove(rows: readonly TreeRow[], at: number, key: string, pageSize: number): TreeMove | undefined {
  const row = rows[at];
  const to = (index: number) => {
    const target = rows[Math.max(0, Math.min(rows.length - 1, index))];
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
      return row?.depth ? to(rows.findLastIndex((other, index) => index < at && other.depth < row.depth)) : undefined;
    case 'Enter':
    case ' ':
      return row?.expanded === undefined ? to(at) : { toggle: row };
    default:
      return undefined;
  }
}
