import type { MergedModel, MergedSlice } from '../generated/records';
import { haystackOf, holdsAll, wordsOf } from './search';

export interface SliceFilter {
  chapter?: string;
  /** A pending specification proves nothing, so it does not count. */
  specs?: 'with' | 'without';
  hotspots?: boolean;
}

export const NO_FILTER: SliceFilter = { chapter: undefined, specs: undefined, hotspots: undefined };

export function passes(slice: MergedSlice, { chapter, specs, hotspots }: SliceFilter): boolean {
  return (
    (chapter === undefined || slice.chapter === chapter) &&
    (specs === undefined || slice.specifications.some(({ pending }) => !pending) === (specs === 'with')) &&
    (!hotspots || slice.hotspots.length > 0)
  );
}

/** Filters and searches one model. A set stays the same object until its input changes, so nothing is laid out twice. */
export class SliceFinder {
  /** Undefined when there is no filter. */
  shown: ReadonlySet<string> | undefined;
  /** Those of the shown slices that match, in the order of their columns. Undefined when there is no query. */
  found: ReadonlySet<string> | undefined;

  private filterKey: string | undefined;
  private query: string | undefined;
  private haystacks: string[] | undefined;

  constructor(readonly model: MergedModel) {}

  apply(filter: SliceFilter, query: string | undefined): void {
    const { chapter, specs, hotspots } = filter;
    const filterKey = JSON.stringify([chapter, specs, hotspots]);
    if (filterKey === this.filterKey && query === this.query) return;
    if (filterKey !== this.filterKey) {
      const filtered = chapter !== undefined || specs !== undefined || hotspots;
      this.shown = filtered ? this.namesOf((slice) => passes(slice, filter)) : undefined;
    }
    this.filterKey = filterKey;
    this.query = query;
    const words = wordsOf(query);
    this.found = words.length > 0 ? this.search(words) : undefined;
  }

  /** The match after or before a slice, which need not be one itself. It goes round at the ends. */
  step(from: string | undefined, direction: 1 | -1): string | undefined {
    const names = this.model.slices.map(({ name }) => name);
    if (direction < 0) names.reverse();
    const start = from === undefined ? 0 : names.indexOf(from) + 1;
    return [...names.slice(start), ...names].find((name) => this.found?.has(name));
  }

  private search(words: string[]): Set<string> {
    const haystacks = (this.haystacks ??= this.model.slices.map(({ name, elements }) =>
      haystackOf([name, ...elements.map((element) => element.name)]),
    ));
    return this.namesOf(({ name }, at) => (this.shown?.has(name) ?? true) && holdsAll(haystacks[at] ?? '', words));
  }

  private namesOf(wanted: (slice: MergedSlice, at: number) => boolean): Set<string> {
    return new Set(this.model.slices.filter(wanted).map(({ name }) => name));
  }
}
