import type { Card } from './cards';
import { CARD } from './grid';
import type { Arrow, Bundle, Column, Extent, ModelLayout } from './layout';

/** The index of the first of these, which are in order, that ends after `x`. */
function firstAfter(extents: readonly Extent[], x: number): number {
  let [low, high] = [0, extents.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((extents[middle]?.right ?? 0) > x) high = middle;
    else low = middle + 1;
  }
  return low;
}

export function within<E extends Extent>(extents: readonly E[], { left, right }: Extent): E[] {
  return extents.slice(firstAfter(extents, left), firstAfter(extents, right) + 1);
}

export function columnAt({ columns }: ModelLayout, x: number): Column | undefined {
  return x < 0 ? undefined : columns[firstAfter(columns, x)];
}

export function cardAt({ cards }: Column, x: number, y: number): Card | undefined {
  return cards.find((card) => x >= card.x && x <= card.x + CARD.width && y >= card.y && y <= card.y + CARD.height);
}

/**
 * The wanted arrows that draw a bundle's part of the view. Of those that only pass through, along the same trunk, one
 * in each direction is enough.
 */
export function arrowsWithin(bundle: Bundle, view: Extent, wanted: (arrow: Arrow) => boolean): Arrow[] {
  if (bundle.right < view.left || bundle.left > view.right) return [];
  const passing = new Set<number>();
  return bundle.arrows.filter((arrow) => {
    if (!wanted(arrow)) return false;
    if (bundle.kind !== 'link') return true;
    const xs = arrow.points.slice(-2).map(([x]) => x);
    const beyond = Math.max(...xs) < view.left ? -1 : Math.min(...xs) > view.right ? 1 : 0;
    return beyond === 0 || (!passing.has(beyond) && passing.add(beyond));
  });
}

/** The indexes of a column and of those that an arrow joins to it. */
export function neighbourhood({ bundles }: ModelLayout, { index }: Column): Set<number> {
  const near = new Set([index]);
  for (const { arrows } of bundles)
    for (const { from, to } of arrows)
      if (from.column === index || to.column === index) near.add(from.column).add(to.column);
  return near;
}
