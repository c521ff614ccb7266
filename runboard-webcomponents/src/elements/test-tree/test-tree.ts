import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import type { Outcome, TestGroup } from '../../generated/records';
import { parentOf, TOP } from '../../model/outline';
import { formatCount, formatSpan } from '../../view/format';
import { shownNodes } from '../../view/test-filter';
import { treeRows, type TreeRow } from '../../view/tree-rows';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { icon, statusIcon } from '../shared/icons';
import { loading } from '../shared/messages';
import { focusSearchField, searchField } from '../shared/search-field';
import { VirtualTree } from '../shared/virtual-tree';
import { virtualTreeStyles } from '../shared/virtual-tree.styles';
import { styles } from './test-tree.styles';

/**
 * A run's tests by group, with counts and a filter.
 *
 * @fires rb-select-test - The reader chose a test.
 * @fires rb-filter - The reader typed in the filter, or cleared it.
 * @slot - More tools, beside the filter.
 */
@customElement('rb-test-tree')
export class TestTree extends VirtualTree {
  static override styles = [baseStyles, virtualTreeStyles, styles];

  /** The id of the selected test. */
  @property({ type: Number }) test: number | undefined;
  /** Shows only tests with this outcome. */
  @property() status: Outcome | undefined;
  /** Shows only tests whose path, tags or message hold these words. */
  @property() q: string | undefined;

  protected readonly treeRole = 'tree';

  focusSearch(): void {
    focusSearchField(this.renderRoot);
  }

  protected get selected(): number | undefined {
    return this.test;
  }

  private get outline() {
    return this.source?.store.outline;
  }

  protected rowInputs(): unknown[] {
    const { outline, status, q } = this;
    return [outline, status, q, status || q ? outline?.version : outline?.nodes.shape];
  }

  protected buildRows(): TreeRow[] {
    const { outline, status, q } = this;
    return outline ? treeRows(outline.nodes, TOP, this.collapsed, shownNodes(outline, { status, q })) : [];
  }

  protected parentOf(id: number): number | undefined {
    const node = this.outline?.nodes.get(id);
    return node && parentOf(node);
  }

  protected choose(row: TreeRow, passing: boolean): void {
    if (this.outline?.tests.get(row.id)) this.emit('rb-select-test', { id: row.id, passing });
    else if (!passing) this.toggle(row);
  }

  protected override render() {
    const folded = this.collapsed.size > 0;
    const foldLabel = folded ? 'Expand all' : 'Collapse all';
    return html`<div class="bar" @keydown=${this.leaveSearch}>
        ${searchField('Filter tests', this.q, (q) => this.filter({ q }))}
        <slot></slot>
        <button class="tool" aria-label=${foldLabel} title=${foldLabel} @click=${this.foldAll}>
          ${icon(folded ? 'expand' : 'collapse')}
        </button>
      </div>
      ${this.renderTree('Tests')} ${this.rows.length === 0 ? this.renderEmpty() : nothing}`;
  }

  protected renderRow(row: TreeRow) {
    const node = this.outline?.nodes.get(row.id);
    if (!node) return nothing;
    return html`<div class="label" title=${node.name}>
      ${statusIcon(node.outcome)} ${this.renderTwisty(row)}
      <span class="cut ${node.entity}">${node.name}</span>
      <span class="time push">${node.entity === 'group' ? groupCount(node) : formatSpan(node)}</span>
    </div>`;
  }

  private renderEmpty() {
    if (!this.outline?.loaded) return loading('tests');
    if (!this.status && !this.q) return html`<p class="state">No tests have been reported.</p>`;
    return html`<div class="state">
      <p>No test matches the filter.</p>
      <button class="button" @click=${() => this.filter({ q: undefined, status: undefined })}>Show all tests</button>
    </div>`;
  }

  /** A match inside a collapsed group would be hidden. */
  private filter(filter: { q?: string; status?: Outcome }): void {
    this.collapsed = new Set();
    this.emit('rb-filter', filter);
  }

  private foldAll(): void {
    const groups = this.rows.filter((row) => row.expanded).map(({ id }) => id);
    this.collapsed = new Set(this.collapsed.size > 0 ? [] : groups);
  }

  private leaveSearch(event: KeyboardEvent): void {
    if (event.target instanceof HTMLInputElement && (event.key === 'ArrowDown' || event.key === 'Enter')) {
      event.preventDefault();
      this.focus();
    }
  }
}

function groupCount({ counts }: TestGroup) {
  if (counts.failed === 0) return formatCount(counts.total);
  return html`<span class="toned fail">${formatCount(counts.failed)}</span> of ${formatCount(counts.total)}
    <span class="unseen">failed</span>`;
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-test-tree': TestTree;
  }
}
