import type { ReactiveController, ReactiveElement } from 'lit';
import { RowOffsets } from '../../view/row-offsets';
import { placeOf, type Rows, type TreeRow } from '../../view/tree-rows';
import { ROW_HEIGHT } from './virtual-tree.styles';

/** Measures what a virtual tree draws beneath some of its rows. One that has never been in view takes no room yet. */
export class Insets<R extends TreeRow> implements ReactiveController {
  private readonly heights = new Map<number, number>();
  private drawn: HTMLElement[] = [];
  // Changing the layout from within the observer would make it loop.
  private readonly resizes = new ResizeObserver(() => requestAnimationFrame(() => this.measure()));

  /** @param onChange told the id of a row whose inset has another height */
  constructor(
    private readonly host: ReactiveElement,
    private readonly onChange: (id: number) => void,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    const drawn = [...this.host.renderRoot.querySelectorAll<HTMLElement>('.inset')];
    const fresh = drawn.filter((inset) => !this.drawn.includes(inset));
    for (const inset of this.drawn) if (!drawn.includes(inset)) this.resizes.unobserve(inset);
    for (const inset of fresh) this.resizes.observe(inset);
    this.drawn = drawn;
    if (fresh.length === 0) return;
    // Measured before the paint, so that no frame shows it over the next rows.
    const parts = fresh.flatMap((inset) => [...inset.children] as Partial<ReactiveElement>[]);
    void Promise.all(parts.map(async (part) => part.updateComplete)).then(() => this.measure());
  }

  hostDisconnected(): void {
    this.resizes.disconnect();
    this.drawn = [];
  }

  /** Also forgets the heights of rows that have no inset any more. */
  layOut(rows: Rows<R>, hasInset: (row: R) => boolean): RowOffsets {
    const extras: [number, number][] = [];
    for (const [id, pixels] of this.heights) {
      const index = placeOf(rows, id);
      const row = index < 0 ? undefined : rows.at(index);
      if (row && hasInset(row)) extras.push([index, pixels]);
      else this.heights.delete(id);
    }
    return new RowOffsets(
      ROW_HEIGHT,
      extras.sort(([one], [other]) => one - other),
    );
  }

  private measure(): void {
    for (const { dataset, offsetHeight } of this.drawn) {
      const id = Number(dataset.row);
      if (offsetHeight === 0 || offsetHeight === this.heights.get(id)) continue;
      this.heights.set(id, offsetHeight);
      this.onChange(id);
    }
  }
}
