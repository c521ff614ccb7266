import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { Ticker } from '../../elements/shared/ticker';
import type { RunSummary } from '../../generated/records';
import { isLive } from '../../model/run-store';
import { AGE_MILLIS } from '../../view/format';
import { ClientElement } from '../shared/client-element';
import { COLUMNS, runCells, runName, type Column } from './run-cells';
import { styles } from './run-list.styles';

/** How a list is ordered, and where its headers lead. */
export interface Sorting {
  sort: string;
  descending: boolean;
  href: (sort: string) => string;
}

/**
 * A dense table of runs, in the order given. A run opened from it leads back to the page that it is on, and a live row
 * follows the board.
 *
 * @fires rb-runs-selected - The ids that should now be `selected`.
 * @fires rb-run-menu - A row was right-clicked.
 */
@customElement('rb-run-list')
export class RunListElement extends ClientElement {
  static override styles = [baseStyles, styles];

  @property({ attribute: false }) runs: RunSummary[] = [];
  /** The table's accessible name. */
  @property() label = 'Runs';
  /** The ids of the ticked rows. Without it, rows cannot be selected. */
  @property({ attribute: false }) selected: readonly string[] | undefined;
  /** Without it, the headers are plain. */
  @property({ attribute: false }) sorting: Sorting | undefined;

  /** Where a range that is ticked with Shift begins. */
  private anchor: string | undefined;
  private lastFocused: HTMLElement | undefined;

  constructor() {
    super();
    new Ticker(this, () => (this.runs.some(isLive) ? 1000 : AGE_MILLIS));
  }

  /** Back to where the focus was, as after a menu. */
  override focus(options?: FocusOptions): void {
    (this.lastFocused?.isConnected ? this.lastFocused : this.renderRoot.querySelector('table'))?.focus(options);
  }

  /** A row that moves or leaves must not take the focus with it. */
  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement as HTMLElement | null | undefined;
    super.update(changed);
    if (!focused || this.shadowRoot?.activeElement === focused) return;
    (focused.isConnected ? focused : this.renderRoot.querySelector('table'))?.focus({ preventScroll: true });
  }

  protected override render() {
    const { runs, selected, client } = this;
    const onBoard = new Map(client.feed.board?.runs.map((run) => [run.id, run]));
    return html`<table
      class=${selected ? 'selectable' : ''}
      role="table"
      aria-label=${this.label}
      tabindex="-1"
      @focusin=${({ target }: Event) => (this.lastFocused = target as HTMLElement)}
    >
      <thead>
        <tr role="row">
          ${selected ? this.renderAll(selected) : nothing} ${COLUMNS.map((column) => this.renderHeader(column))}
        </tr>
      </thead>
      <tbody>
        ${repeat(
          runs,
          ({ id }) => id,
          (run) => this.renderRow(isLive(run) ? (onBoard.get(run.id) ?? run) : run),
        )}
      </tbody>
    </table>`;
  }

  private renderAll(selected: readonly string[]) {
    const ids = this.runs.map(({ id }) => id);
    const ticked = ids.filter((id) => selected.includes(id)).length;
    return html`<td class="tick" role="cell">
      <input
        type="checkbox"
        aria-label="Select all runs shown"
        .checked=${live(ticked > 0 && ticked === ids.length)}
        .indeterminate=${live(ticked > 0 && ticked < ids.length)}
        @change=${() => this.select(ids, ticked < ids.length)}
      />
    </td>`;
  }

  private renderHeader({ name, label, sort }: Column) {
    const { sorting } = this;
    const order = sorting && sorting.sort === sort ? (sorting.descending ? 'descending' : 'ascending') : undefined;
    return html`<th class=${name} role="columnheader" aria-sort=${order ?? nothing}>
      ${sorting && sort ? html`<a href=${sorting.href(sort)} title="Sort by ${sort}">${label}</a>` : label}
    </th>`;
  }

  private renderRow(run: RunSummary) {
    const { router, api } = this.client;
    const now = api.clock.now();
    const ticked = this.selected?.includes(run.id);
    return html`<tr
      class=${ticked ? 'ticked' : ''}
      role="row"
      @contextmenu=${(event: MouseEvent) => this.emit('rb-run-menu', { run, event })}
    >
      ${
        ticked === undefined
          ? nothing
          : html`<td class="tick" role="cell">
              <label>
                <input
                  type="checkbox"
                  aria-label="Select ${runName(run, now)}"
                  .checked=${live(ticked)}
                  @click=${(event: MouseEvent) => this.tick(run.id, !ticked, event.shiftKey)}
                />
              </label>
            </td>`
      }
      ${runCells(run, router, now)}
    </tr>`;
  }

  private tick(id: string, on: boolean, range: boolean): void {
    const ids = this.runs.map((run) => run.id);
    const at = ids.indexOf(id);
    const from = range && this.anchor && ids.includes(this.anchor) ? ids.indexOf(this.anchor) : at;
    this.anchor = id;
    this.select(ids.slice(Math.min(at, from), Math.max(at, from) + 1), on);
  }

  private select(ids: string[], on: boolean): void {
    const others = this.selected?.filter((id) => !ids.includes(id)) ?? [];
    this.emit('rb-runs-selected', on ? [...others, ...ids] : others);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-run-list': RunListElement;
  }

  interface HTMLElementEventMap {
    'rb-runs-selected': CustomEvent<string[]>;
    'rb-run-menu': CustomEvent<{ run: RunSummary; event: MouseEvent }>;
  }
}
