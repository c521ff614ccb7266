import { css, html, nothing } from 'lit';
import { state } from 'lit/decorators.js';
import type { FlatRow } from '../../view/flat-rows';
import type { TreeRow } from '../../view/tree-rows';
import { VirtualTree } from './virtual-tree';

export const filteredListStyles = css`
  :host {
    container-type: inline-size;
  }

  .bar .field {
    flex: 0 1 260px;
  }

  .line {
    display: grid;
    align-items: center;
    column-gap: 12px;
    padding-inline: var(--_space);
    font-size: var(--_small);
  }

  .line > .time {
    text-align: end;
  }

  .inset pre {
    max-height: 320px;
    padding: 6px 10px;
    overflow: auto;
    border-radius: calc(var(--_radius) - 2px);
    background: var(--_sunken);
  }
`;

/** A flat virtual list below a filter, in which the reader picks a row to see the whole of it. */
export abstract class FilteredList<T> extends VirtualTree<FlatRow<T>> {
  @state() protected query = '';
  @state() protected picked: number | undefined;

  protected readonly treeRole = 'grid';

  protected get selected(): number | undefined {
    return this.picked;
  }

  protected parentOf(): undefined {
    return undefined;
  }

  protected choose({ id }: TreeRow, passing: boolean): void {
    this.picked = passing || id !== this.picked ? id : undefined;
  }

  protected renderFilter(label: string) {
    const filter = (event: Event) => {
      this.query = (event.target as HTMLInputElement).value;
      this.startOver();
    };
    return html`<input class="field" type="search" aria-label=${label} placeholder=${label} @input=${filter} />`;
  }

  /** @param lack what to say in place of no rows, unless the filter is why */
  protected renderList(label: string, columns: string[], lack: unknown) {
    const header = html`<div class="unseen" role="row" aria-rowindex="1">
      ${columns.map((name) => html`<span role="columnheader">${name}</span>`)}
    </div>`;
    const empty = this.query.trim() ? html`<p class="state">Nothing matches “${this.query}”.</p>` : lack;
    return html`${this.rows.length === 0 ? empty : nothing} ${this.renderTree(label, header)}`;
  }
}
