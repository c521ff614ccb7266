import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { Outcome, TestGroup } from '../../generated/records';
import { parentOf } from '../../model/outline';
import { nextPaint } from '../../model/pauses';
import type { Rerun } from '../../model/run-source';
import { isLive } from '../../model/run-store';
import { isLarge, needsAttention, type Fold } from '../../view/folding';
import { counted, formatName } from '../../view/format';
import { OutlineRows, type OutlineRow } from '../../view/outline-rows';
import { lookIn } from '../../view/status';
import { groupsAbove, sift, type Sieve } from '../../view/test-filter';
import type { Rows, TreeRow } from '../../view/tree-rows';
import { Actions } from '../shared/actions';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { icon, statusIcon } from '../shared/icons';
import { loading } from '../shared/messages';
import { rerunAction, workingRerun } from '../shared/rerun-action';
import { focusSearchField, searchField } from '../shared/search-field';
import { VirtualTree } from '../shared/virtual-tree';
import { virtualTreeStyles } from '../shared/virtual-tree.styles';
import { SearchPreparation } from './search-preparation';
import { groupCounts, testCells } from './test-row';
import { styles } from './test-tree.styles';

/**
 * A run's tests by group, with counts and a filter.
 *
 * @fires rb-select-test - The reader chose a test.
 * @fires rb-open-test - The reader asked for a test's own page.
 * @fires rb-filter - The reader typed in the filter, cleared it, or zoomed.
 * @fires rb-fold - The reader folded or unfolded every group.
 * @slot - More tools, beside the filter.
 */
@customElement('rb-test-tree')
export class TestTree extends VirtualTree<OutlineRow> {
  static override styles = [baseStyles, virtualTreeStyles, styles];

  /** The id of the selected test. */
  @property({ type: Number }) test: number | undefined;
  /** Shows only tests with this outcome. */
  @property() status: Outcome | undefined;
  /** Shows only tests whose path, identity, tags, message or exception type hold these words. */
  @property() q: string | undefined;
  /** Shows only the group to which these names lead. */
  @property({ attribute: false, hasChanged: (one, other) => JSON.stringify(one) !== JSON.stringify(other) })
  zoom: readonly string[] | undefined;
  /** Folds every group, or none. Otherwise a large run shows only what failed or is under way. */
  @property() fold: Fold | undefined;
  /** Whether the selection moves with the run. A group may then fold, as it passes, before the reader's eyes. */
  @property({ type: Boolean }) following = false;
  /** Leaves the scroll position and the folds alone when `test` changes. */
  @property({ type: Boolean }) still = false;

  protected readonly treeRole = 'tree';
  private readonly actions = new Actions(this);
  private sieve: Sieve | undefined;
  private rerun: Rerun | undefined;

  constructor() {
    super();
    new SearchPreparation(this, () => (this.outline?.complete ? this.sieve : undefined));
  }

  focusSearch(): void {
    focusSearchField(this.renderRoot);
  }

  protected get selected(): number | undefined {
    return this.test;
  }

  protected override get revealsSelection(): boolean {
    return !this.still;
  }

  private get outline() {
    return this.source?.store.outline;
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { outline, status, q, zoom } = this;
    this.rerun = workingRerun(this.source);
    this.sieve = outline && sift(outline, { status, q, in: zoom });
    if (['status', 'q', 'zoom', 'fold'].some((name) => changed.has(name))) this.startOver();
    super.willUpdate(changed);
  }

  protected rowInputs(): unknown[] {
    return [this.outline, this.outline?.version, this.test];
  }

  protected buildRows(): Rows<OutlineRow> {
    const { sieve, source, folds, fold } = this;
    if (!sieve || !source) return [];
    const unfolded = fold === 'none' || sieve.filtered || !isLarge(source.store, sieve);
    const inUse = this.groupsInUse(sieve);
    const byItself = (group: TestGroup, alone: boolean) =>
      fold !== 'all' && (unfolded || alone || inUse.has(group.id) || needsAttention(group));
    return new OutlineRows(sieve, (group, alone) => folds.get(group.id) ?? byItself(group, alone));
  }

  /** Those that hold the selection or are being read, which a result must not fold. */
  private groupsInUse({ outline }: Sieve): Set<number> {
    const read = this.following ? [] : this.inView;
    const above = [this.test, ...read.map(({ id }) => id)].flatMap((id) => groupsAbove(outline, outline.nodes.get(id)));
    return new Set([...above, ...read.filter(({ expanded }) => expanded)].map(({ id }) => id));
  }

  protected override get foldedUnlessOpened(): boolean {
    return this.fold === 'all';
  }

  protected parentOf(id: number): number | undefined {
    const node = this.outline?.nodes.get(id);
    return node && parentOf(node);
  }

  protected choose(row: TreeRow, passing: boolean): void {
    if (row.expanded === undefined) this.emit('rb-select-test', { id: row.id, passing });
    else if (!passing) this.toggle(row);
  }

  protected override takeKey(key: string, row: TreeRow | undefined): boolean {
    const leaf = row !== undefined && row.expanded === undefined;
    if (key === 'Enter' && leaf) this.emit('rb-open-test', { id: row.id });
    else if (key === 'z' && row) this.zoomInto(leaf ? this.parentOf(row.id) : row.id);
    else if (key === 'r' && row && this.rerun) this.run(this.rerun, row.id);
    else if (key === 'u' && this.zoom?.length) this.emit('rb-filter', { in: this.zoom.slice(0, -1) });
    else return false;
    return true;
  }

  protected override render() {
    const { sieve } = this;
    const matches = sieve?.filtered && sieve.root !== undefined ? sieve.level(sieve.root).matches : 0;
    const foldButton = (fold: Fold, label: string) =>
      html`<button class="tool" aria-label=${label} title=${label} @click=${() => this.foldAll(fold)}>
        ${icon(fold === 'all' ? 'collapse' : 'expand')}
      </button>`;
    return html`<div class="bar" @keydown=${this.leaveSearch}>
        ${searchField('Filter tests', this.q, (q) => void this.search(q))}
        ${matches > 0 ? html`<span class="time found">${counted(matches, 'match', 'matches')}</span>` : nothing}
        <slot></slot>
        ${foldButton('all', 'Fold all')} ${foldButton('none', 'Unfold all')}
      </div>
      ${this.actions.outcome()} ${this.renderTree('Tests')} ${this.rows.length === 0 ? this.renderEmpty() : nothing}`;
  }

  protected renderRow(row: OutlineRow) {
    const node = this.outline?.nodes.get(row.id);
    if (!node) return nothing;
    const mark = statusIcon(lookIn(this.source?.store.summary, node.outcome));
    if (node.entity === 'test') {
      return html`<div class="label" @dblclick=${() => this.emit('rb-open-test', { id: row.id })}>
        ${mark} ${testCells(node, this.renderRun(row.id, 'Run test'))}
      </div>`;
    }
    const name = [...row.lead, node.name].map(formatName).join(' › ');
    const zoom = (event: Event) => {
      event.stopPropagation();
      this.zoomInto(row.id);
    };
    return html`<div class="label">
      ${mark} ${this.renderTwisty(row)}
      <span class="cut group" title=${name}>${name}</span>
      <span class="zoom" title="Zoom in (z)" aria-hidden="true" @click=${zoom}>${icon('zoom')}</span>
      ${this.renderRun(row.id, 'Run feature')} ${groupCounts(node.counts)}
    </div>`;
  }

  /** For the pointer only, since a tree's row may hold no control: the keyboard has `r`. */
  private renderRun(node: number, label: string) {
    const { rerun } = this;
    if (!rerun) return nothing;
    const keepInside = (event: Event) => event.stopPropagation();
    const run = (event: Event) => {
      keepInside(event);
      this.run(rerun, node);
    };
    const title = `${rerunAction(rerun, { node }, { label }).label} (r)`;
    return html`<span class="run" title=${title} aria-hidden="true" @click=${run} @dblclick=${keepInside}
      >${icon('play')}${rerun.mode ?? 'run'}</span
    >`;
  }

  private run(rerun: Rerun, node: number): void {
    void this.actions.perform({ run: () => rerun.start({ node }) });
  }

  private renderEmpty() {
    if (!this.sieve || !this.outline?.complete) return loading('tests');
    const missing = this.sieve.root === undefined;
    if (!missing && !this.sieve.filtered) return html`<p class="state">${this.whyEmpty()}</p>`;
    const where = this.zoom?.map(formatName).join(' › ');
    const clear = () => this.emit('rb-filter', { q: undefined, status: undefined, in: undefined });
    return html`<div class="state">
      <p>
        ${missing ? `This run has no group “${where}”.` : `No test${where ? ` in ${where}` : ''} matches the filter.`}
      </p>
      <button class="button" @click=${clear}>Show all tests</button>
    </div>`;
  }

  private whyEmpty(): string {
    const run = this.source?.store.summary;
    return run?.runner && isLive(run)
      ? `Waiting for the runner to start ${counted(run.runner.selected, 'test')}.`
      : 'No tests have been reported.';
  }

  /** The matches get a frame to themselves. The address and the selection cost several times as much, and follow. */
  private async search(q: string | undefined): Promise<void> {
    this.q = q;
    this.fold = undefined;
    await nextPaint();
    if (this.q === q) this.emit('rb-filter', { q });
  }

  private zoomInto(id: number | undefined): void {
    const group = this.outline?.nodes.get(id);
    if (group) this.emit('rb-filter', { in: this.outline?.pathOf(group) });
  }

  private foldAll(fold: Fold): void {
    this.fold = fold;
    this.startOver();
    this.emit('rb-fold', { fold });
  }

  private leaveSearch(event: KeyboardEvent): void {
    if (event.target instanceof HTMLInputElement && (event.key === 'ArrowDown' || event.key === 'Enter')) {
      event.preventDefault();
      this.focus();
    }
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-test-tree': TestTree;
  }
}
