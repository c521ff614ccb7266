import { html, nothing, type PropertyValues } from 'lit';
import { query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { RowOffsets } from '../../view/row-offsets';
import { placeOf, treeMove, type Rows, type TreeRow } from '../../view/tree-rows';
import { icon } from './icons';
import { Insets } from './insets';
import { SourceElement } from './source-element';
import { ROW_HEIGHT } from './virtual-tree.styles';

const OVERSCAN = 6;

const keepInside = (event: Event) => event.stopPropagation();

/**
 * A keyboard-driven tree that draws only the rows in view. Rows have one height, so the window follows from the scroll
 * position, and a change is on screen in the frame that renders it. Only what is set in beneath a row is measured.
 */
export abstract class VirtualTree<R extends TreeRow = TreeRow> extends SourceElement {
  /** Whether each group that the reader toggled is open. Replaced, never changed, to be compared by identity. */
  @state() protected folds: ReadonlyMap<number, boolean> = new Map();
  /** The row that the keyboard is on. */
  @state() private current: number | undefined;
  @query('.scroller') private readonly scroller!: HTMLElement | null;

  protected rows: Rows<R> = [];
  /** The rows that were last drawn inside the viewport, with their indexes. */
  protected inView: (R & { index: number })[] = [];
  private inputs: unknown[] = [];
  private lastSelected: number | undefined;
  private toReveal: number | undefined;
  /** Whether the scroller has yet to follow `viewport`. */
  private moved = false;
  /** How many places the rows in view were pushed along. They keep their slots all the same. */
  private drift = 0;
  private firstDrawn = 0;
  private viewport = { top: 0, height: window.innerHeight };
  private offsets = new RowOffsets(ROW_HEIGHT);
  /** The row that was last scrolled to, until the reader scrolls. */
  private revealed: number | undefined;
  private readonly insets = new Insets<R>(this, (id) => {
    if (id === this.revealed) this.toReveal = id;
    this.requestUpdate();
  });
  private readonly resizes = new ResizeObserver(() => this.measure());

  protected abstract readonly treeRole: 'tree' | 'treegrid' | 'grid';
  protected abstract get selected(): number | undefined;
  /** All that `buildRows` depends on; it is called again only when one of these changes. */
  protected abstract rowInputs(): unknown[];
  protected abstract buildRows(): Rows<R>;
  protected abstract parentOf(id: number): number | undefined;
  protected abstract renderRow(row: R): unknown;
  protected abstract choose(row: TreeRow, passing: boolean): void;

  /** Whether a new selection is scrolled into view. */
  protected get revealsSelection(): boolean {
    return true;
  }

  /** Whether a group that is not in `folds` may hide the selection. */
  protected get foldedUnlessOpened(): boolean {
    return false;
  }

  /** Returns whether the key was used, ahead of those that every tree has. */
  protected takeKey?(key: string, row: TreeRow | undefined): boolean;

  /** What goes beneath the row, of any height, or `nothing`. It is a cell, so a plain tree has none. */
  protected renderInset?(row: R): unknown;

  /** The reader double-clicked the row. */
  protected activate?(row: TreeRow): void;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
    // A browser forgets the scroll position of what leaves the page.
    this.moved = true;
  }

  /** Moves the keyboard's focus to the rows. */
  override focus(options?: FocusOptions): void {
    this.scroller?.focus(options);
  }

  /** Unfolds the way to the selected row, and scrolls it into view. */
  revealSelection(): void {
    if (this.selected !== undefined) this.reveal(this.selected);
    this.requestUpdate();
  }

  /** Forgets the folds and the scroll position, as for another filter. */
  protected startOver(): void {
    this.folds = new Map();
    this.inView = [];
    this.shift(-this.viewport.top);
    this.toReveal = this.selected;
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { selected } = this;
    if (selected !== this.lastSelected) {
      this.lastSelected = this.current = selected;
      if (selected !== undefined && this.revealsSelection) this.reveal(selected);
    }
    const inputs = [this.folds, ...this.rowInputs()];
    this.layOut(inputs.some((input, at) => input !== this.inputs[at]));
    this.inputs = inputs;
    this.aimAtRevealed();
  }

  protected override updated(): void {
    if (!this.moved || !this.scroller) return;
    this.moved = false;
    this.scroller.scrollTop = this.viewport.top;
    // The rows may have just given the element its height.
    this.measure();
  }

  protected renderTree(label: string, header: unknown = nothing, backdrop: unknown = nothing) {
    const { top, height } = this.viewport;
    const { offsets } = this;
    const whole = offsets.topOf(this.rows.length);
    const first = Math.max(0, offsets.indexAt(Math.min(top, whole - height)) - OVERSCAN);
    const last = Math.min(this.rows.length, offsets.indexAt(top + height - 1) + 1 + OVERSCAN);
    const drawn: { row: R; index: number }[] = [];
    this.inView = [];
    for (let index = first; index < last; index++) {
      const row = this.rows.at(index);
      if (!row) continue;
      drawn.push({ row, index });
      if (offsets.topOf(index + 1) > top && offsets.topOf(index) < top + height) this.inView.push({ ...row, index });
    }
    // The active descendant must exist even when it is scrolled away.
    const index = this.currentIndex;
    const row = index < 0 ? undefined : this.rows.at(index);
    if (row && index < first) drawn.unshift({ row, index });
    if (row && index >= last) drawn.push({ row, index });

    // Rows take turns in a ring of slots, so that a jump fills in the elements that are there instead of making new ones.
    const slots = Math.ceil(height / ROW_HEIGHT) + 2 * OVERSCAN + 1;
    // After a jump no row is worth keeping, and moving an element costs more than filling it in where it is.
    if (Math.abs(first - this.firstDrawn) >= slots) this.drift += first - this.firstDrawn;
    this.firstDrawn = first;
    const grid = this.treeRole !== 'tree';
    return html`<div
      class="scroller"
      role=${this.treeRole}
      tabindex="0"
      aria-label=${label}
      aria-rowcount=${grid ? this.rows.length + 1 : nothing}
      aria-activedescendant=${row ? `row-${row.id}` : nothing}
      ?hidden=${this.rows.length === 0}
      @scroll=${this.measure}
      @keydown=${this.onKey}
      @focus=${() => (this.current ??= this.rows.at(0)?.id)}
    >
      ${header}
      <div class="rows" role=${grid ? 'rowgroup' : 'none'} .style=${`height:${whole}px`}>
        ${repeat(
          drawn,
          ({ index }) => (index < first || index >= last ? 'away' : (((index - this.drift) % slots) + slots) % slots),
          ({ row, index }) => this.renderLine(row, index, grid),
        )}
        ${backdrop}
      </div>
    </div>`;
  }

  protected renderTwisty(row: TreeRow) {
    if (row.expanded === undefined) return nothing;
    const toggle = (event: Event) => {
      event.stopPropagation();
      this.toggle(row);
    };
    return html`<span class="twisty" @click=${toggle} @dblclick=${keepInside}
      >${icon(row.expanded ? 'open' : 'closed')}</span
    >`;
  }

  protected toggle({ id, expanded }: TreeRow): void {
    this.current = id;
    this.folds = new Map(this.folds).set(id, !expanded);
  }

  private renderLine(row: R, index: number, grid: boolean) {
    const click = () => {
      this.current = row.id;
      this.choose(row, false);
    };
    const flat = this.treeRole === 'grid';
    const inset = this.renderInset?.(row) ?? nothing;
    const beneath = () =>
      html`<div class="inset" role="gridcell" data-row=${row.id} @click=${keepInside} @dblclick=${keepInside}>
        ${inset}
      </div>`;
    return html`<div
      id="row-${row.id}"
      class="line ${row.id === this.current ? 'current' : ''}"
      role=${grid ? 'row' : 'treeitem'}
      aria-rowindex=${grid ? index + 2 : nothing}
      aria-level=${flat ? nothing : row.depth + 1}
      aria-posinset=${flat ? nothing : row.position}
      aria-setsize=${flat ? nothing : row.siblings}
      aria-expanded=${row.expanded ?? nothing}
      aria-selected=${row.id === this.selected}
      .style=${`top:${this.offsets.topOf(index)}px;--depth:${row.depth}`}
      @click=${click}
      @dblclick=${() => this.activate?.(row)}
    >
      ${this.renderRow(row)} ${inset === nothing ? nothing : keyed(row.id, beneath())}
    </div>`;
  }

  private get currentIndex(): number {
    return placeOf(this.rows, this.current);
  }

  private onKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey || (event.target as Element).closest('.inset')) return;
    const index = this.currentIndex;
    if (this.takeKey?.(event.key, index < 0 ? undefined : this.rows.at(index))) {
      event.preventDefault();
      return;
    }
    const move = treeMove(this.rows, index, event.key, Math.floor(this.viewport.height / ROW_HEIGHT));
    if (!move) return;
    event.preventDefault();
    if ('toggle' in move) {
      this.toggle(move.toggle);
    } else {
      this.current = this.toReveal = move.to.id;
      this.requestUpdate();
      this.choose(move.to, true);
    }
  }

  private reveal(id: number): void {
    this.toReveal = id;
    for (let above = this.parentOf(id); above !== undefined; above = this.parentOf(above)) {
      if (!(this.folds.get(above) ?? !this.foldedUnlessOpened)) this.folds = new Map(this.folds).set(above, true);
    }
  }

  /** What is being read stays where it is on the screen, whatever appears or folds above it. */
  private layOut(rebuild: boolean): void {
    const before = this.offsets;
    if (rebuild) this.rows = this.buildRows();
    this.offsets = this.insets.layOut(this.rows, (row) => this.renderInset?.(row) !== nothing);
    if (!rebuild && this.offsets.topOf(this.rows.length) === before.topOf(this.rows.length)) return;
    // An inset opens downwards from the row that was clicked, even if the keyboard is on a later one.
    const current = this.inView.filter(({ id }) => rebuild && id === this.current);
    for (const { id, index } of this.viewport.top > 0 ? [...current, ...this.inView] : current) {
      const place = placeOf(this.rows, id);
      if (place < 0) continue;
      this.drift += place - index;
      this.firstDrawn += place - index;
      this.shift(this.offsets.topOf(place) - before.topOf(index));
      return;
    }
  }

  private shift(pixels: number): void {
    if (pixels === 0) return;
    this.viewport = { ...this.viewport, top: Math.max(0, this.viewport.top + pixels) };
    this.moved = true;
  }

  /** Moves the window before rendering, so that a jump never shows an empty frame. */
  private aimAtRevealed(): void {
    const index = placeOf(this.rows, this.toReveal);
    if (index < 0) return;
    this.revealed = this.toReveal;
    this.toReveal = undefined;
    this.moved = true;
    const { top, height } = this.viewport;
    const y = this.offsets.topOf(index);
    const margin = this.offsets.topOf(index + 1) - y + (this.treeRole === 'treegrid' ? 2 : 1) * ROW_HEIGHT;
    this.viewport = { top: Math.max(0, Math.min(y - ROW_HEIGHT, Math.max(top, y + margin - height))), height };
  }

  private measure(): void {
    if (!this.scroller || this.moved) return;
    const { scrollTop: top, clientHeight: height } = this.scroller;
    if (height === 0 || (top === this.viewport.top && height === this.viewport.height)) return;
    // Once the reader has scrolled, a row that turns up late must not pull them back.
    if (top !== this.viewport.top) this.toReveal = undefined;
    if (Math.abs(top - this.viewport.top) > 2 * ROW_HEIGHT) this.revealed = undefined;
    const shrank = height < this.viewport.height;
    const y = this.offsets.topOf(this.currentIndex) - this.viewport.top;
    // A row that was in view stays in view when a neighbour takes some of the room.
    if (shrank && y >= 0 && y < this.viewport.height && y + 2 * ROW_HEIGHT > height) this.toReveal = this.current;
    this.viewport = { top, height };
    queueMicrotask(() => this.requestUpdate());
  }
}
