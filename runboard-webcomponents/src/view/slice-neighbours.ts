import type { MergedModel, MergedSlice } from '../generated/records';

export interface Neighbour {
  slice: MergedSlice;
  /** The names of what passes between the two. */
  through: string[];
}

/** The slices that a slice's arrows come from, or go to, each once. */
export function neighboursOf({ slices, links }: MergedModel, of: MergedSlice, side: 'from' | 'to'): Neighbour[] {
  const own = slices.indexOf(of);
  const through = new Map<MergedSlice, Set<string>>();
  for (const { fromSlice, fromElement, toSlice } of links) {
    const [near, far] = side === 'from' ? [toSlice, fromSlice] : [fromSlice, toSlice];
    const slice = slices[far];
    const carried = slices[fromSlice]?.elements[fromElement];
    if (near !== own || far === own || !slice || !carried) continue;
    through.set(slice, (through.get(slice) ?? new Set<string>()).add(carried.name));
  }
  return [...through].map(([slice, names]) => ({ slice, through: [...names] }));
}
