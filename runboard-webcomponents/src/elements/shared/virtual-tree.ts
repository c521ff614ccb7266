import { html, nothing, type PropertyValues } from 'lit';
import { query, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { treeMove, type TreeRow } from '../../view/tree-rows';
import { icon } from './icons';
import { SourceElement } from './source-element';
import { ROW_HEIGHT } from './virtual-tree.styles';

const OVERSCAN = 6;

/**
 * A keyboard-driven tree that draws only the rows in view. Rows have one height, so the window follows from the scroll
 * position with no measuring, and a change is on screen in the frame that renders it.
 */
export abstract class VirtualTree extends SourceElement {
  /** Replaced, never changed, so that it can be compared by identity. */
  @state() protected collapsed: ReadonlySet<number> = new Set();
  /** The row that the keyboard is on. */
  @state() private current: number | undefined;
  @query('.scroller') private readonly scroller!: HTMLElement | null;

  protected rows: TreeRow[] = [];
  private inputs: unknown[] = [];
  private lastSelected: number | undefined;
  private toReveal: number | undefined;
  private viewport = { top: 0, height: window.innerHeight };
  private readonly resizes = new ResizeObserver(() => this.measure());

  protected abstract readonly treeRole: 'tree' | 'treegrid';
  protected abstract get selected(): number | undefined;
  /** All that `buildRows` depends on; it is called again only when one of these changes. */
  protected abstract rowInputs(): unknown[];
  protected abstract buildRows(): TreeRow[];
  protected abstract parentOf(id: number): number | undefined;
  protected abstract renderRow(row: TreeRow): unknown;
  protected abstract choose(row: TreeRow, passing: boolean): void;

  /** Whether a new selection is scrolled into view. */
  protected get revealsSelection(): boolean {
    return true;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.resizes.disconnect();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.resizes.observe(this);
  }

  /** Moves the keyboard's focus to the rows. */
  override focus(): void {
    this.scroller?.focus();
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const { selected } = this;
    if (selected !== this.lastSelected) {
      this.lastSelected = this.current = selected;
      if (selected !== undefined && this.revealsSelection) this.reveal(selected);
    }
    const inputs = [this.collapsed, ...this.rowInputs()];
    if (inputs.some((input, at) => input !== this.inputs[at])) this.rows = this.buildRows();
    this.inputs = inputs;
    this.aimAtRevealed();
  }

  protected override updated(): void {
    if (this.toReveal === undefined || !this.scroller || !this.rows.some(({ id }) => id === this.toReveal)) return;
    this.toReveal = undefined;
    this.scroller.scrollTop = this.viewport.top;
    // The rows may have just given the element its height.
    this.measure();
  }

  protected renderTree(label: string, header: unknown = nothing, backdrop: unknown = nothing) {
    const { top, height } = this.viewport;
    const first = Math.max(
      0,
      Math.min(Math.floor(top / ROW_HEIGHT), this.rows.length - Math.ceil(height / ROW_HEIGHT)) - OVERSCAN,
    );
    const last = Math.min(this.rows.length, Math.ceil((top + height) / ROW_HEIGHT) + OVERSCAN);
    const drawn = this.rows.slice(first, last).map((row, at) => ({ row, index: first + at }));
    // The active descendant must exist even when it is scrolled away.
    const index = this.currentIndex;
    const row = this.rows[index];
    if (row && index < first) drawn.unshift({ row, index });
    if (row && index >= last) drawn.push({ row, index });

    // Rows take turns in a ring of slots, so that a jump fills in the elements that are there instead of making new ones.
    const slots = Math.ceil(height / ROW_HEIGHT) + 2 * OVERSCAN + 1;
    const grid = this.treeRole === 'treegrid';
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
      @focus=${() => (this.current ??= this.rows[0]?.id)}
    >
      ${header}
      <div class="rows" role=${grid ? 'rowgroup' : 'none'} .style=${`height:${this.rows.length * ROW_HEIGHT}px`}>
        ${repeat(
          drawn,
          ({ index }) => (index < first || index >= last ? 'away' : index % slots),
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
    return html`<span class="twisty" @click=${toggle}>${icon(row.expanded ? 'open' : 'closed')}</span>`;
  }

  protected toggle({ id }: TreeRow): void {
    const collapsed = new Set(this.collapsed);
    if (!collapsed.delete(id)) collapsed.add(id);
    this.collapsed = collapsed;
  }

  private renderLine(row: TreeRow, index: number, grid: boolean) {
    const click = () => {
      this.current = row.id;
      this.choose(row, false);
    };
    return html`<div
      id="row-${row.id}"
      class="line ${row.id === this.current ? 'current' : ''}"
      role=${grid ? 'row' : 'treeitem'}
      aria-rowindex=${grid ? index + 2 : nothing}
      aria-level=${row.depth + 1}
      aria-posinset=${row.position}
      aria-setsize=${row.siblings}
      aria-expanded=${row.expanded ?? nothing}
      aria-selected=${row.id === this.selected}
      .style=${`top:${index * ROW_HEIGHT}px;--depth:${row.depth}`}
      @click=${click}
    >
      ${this.renderRow(row)}
    </div>`;
  }

  private get currentIndex(): number {
    return this.current === undefined ? -1 : this.rows.findIndex(({ id }) => id === this.current);
  }

  private onKey(event: KeyboardEvent): void {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const move = treeMove(this.rows, this.currentIndex, event.key, Math.floor(this.viewport.height / ROW_HEIGHT));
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
      if (this.collapsed.has(above)) this.collapsed = new Set([...this.collapsed].filter((other) => other !== above));
    }
  }

  /** Moves the window before rendering, so that a jump never shows an empty frame. */
  private aimAtRevealed(): void {
    const index = this.toReveal === undefined ? -1 : this.rows.findIndex(({ id }) => id === this.toReveal);
    if (index < 0) return;
    const { top, height } = this.viewport;
    const margin = (this.treeRole === 'treegrid' ? 3 : 2) * ROW_HEIGHT;
    const y = index * ROW_HEIGHT;
    this.viewport = { top: Math.max(0, Math.min(y - ROW_HEIGHT, Math.max(top, y + margin - height))), height };
  }

  private measure(): void {
    if (!this.scroller) return;
    const { scrollTop: top, clientHeight: height } = this.scroller;
    if (height === 0 || (top === this.viewport.top && height === this.viewport.height)) return;
    const shrank = height < this.viewport.height;
    const y = this.currentIndex * ROW_HEIGHT - this.viewport.top;
    // A row that was in view stays in view when a neighbour takes some of the room.
    if (shrank && y >= 0 && y < this.viewport.height && y + 2 * ROW_HEIGHT > height) this.toReveal = this.current;
    this.viewport = { top, height };
    queueMicrotask(() => this.requestUpdate());
  }
}
