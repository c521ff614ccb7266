import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { SourcePointer, Step } from '../../generated/records';
import { KeptFiles } from '../../model/kept-files';
import { attemptNow } from '../../model/run-source';
import { enclosingOf, type TestDetail } from '../../model/test-detail';
import { formatSpan, stepTitle } from '../../view/format';
import { remarkFolds } from '../../view/remark-folds';
import { selectionOf } from '../../view/shared-selection';
import { fileName } from '../../view/source-link';
import { statusWithReason } from '../../view/status';
import { onlyStepOf, startsOpen, summaryOf, traceRows, type Traced } from '../../view/trace-rows';
import type { Rows, TreeRow } from '../../view/tree-rows';
import { breakpointStyles, stepMark } from '../debugger/breakpoint-dot';
import '../failure-card/failure-card';
import { shotsOf } from '../lightbox/shots';
import { remarkChip, remarkChipStyles, remarkList, takeRemarksKey } from '../remarks/chip';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { statusIcon } from '../shared/icons';
import { loading } from '../shared/messages';
import { repositoryLink } from '../shared/repository-link';
import { Shown } from '../shared/shown';
import { Ticker } from '../shared/ticker';
import { VirtualTree } from '../shared/virtual-tree';
import { virtualTreeStyles } from '../shared/virtual-tree.styles';
import { Watch } from '../shared/watch';
import { styles } from './trace.styles';

/**
 * What ran in one attempt of the source's open test: its steps, inside the helpers and iterations that declared them.
 *
 * @fires rb-select-step - The reader chose a step.
 * @fires rb-view - The reader asked for a row's line in Code.
 */
@customElement('rb-trace')
export class Trace extends VirtualTree {
  static override styles = [baseStyles, virtualTreeStyles, remarkChipStyles, breakpointStyles, styles];

  /** The id of the attempt to show. Without one, it follows the selection that the source's elements share. */
  @property({ type: Number }) attempt: number | undefined;
  /** The id of the selected step. */
  @property({ type: Number }) step: number | undefined;
  /** Leaves the folds and the scroll position alone when `step` changes. */
  @property({ type: Boolean }) still = false;

  protected readonly treeRole = 'treegrid';
  private readonly shown: Shown = new Shown(this);

  constructor() {
    super();
    new Watch(this, () => remarkFolds);
    new Watch(this, () => this.source && KeptFiles.of(this.source));
    new Ticker(this, () => (this.running ? 200 : undefined));
  }

  private get detail() {
    return this.source?.store.detail;
  }

  private get running(): boolean {
    return this.detail?.attempt(this.shown.attempt)?.status === 'running';
  }

  /** Following a run stops at the folded row that holds the running step, or every iteration would be left open. */
  protected get selected(): number | undefined {
    const { source, detail } = this;
    let id = this.shown.step;
    if (!source || !detail || !this.running || selectionOf(source).choice.step !== undefined) return id;
    if (detail.steps.get(id)?.failure) return id;
    for (let above = detail.trace.get(id); above; above = detail.trace.get(enclosingOf(above))) {
      if (!(this.folds.get(above.id) ?? startsOpen(above, detail))) id = above.id;
    }
    return id;
  }

  protected override get revealsSelection(): boolean {
    return !this.still;
  }

  protected override get foldedUnlessOpened(): boolean {
    return true;
  }

  protected rowInputs(): unknown[] {
    return [this.detail, this.shown.attempt, this.detail?.version];
  }

  protected buildRows(): Rows {
    const { attempt } = this.shown;
    return this.detail && attempt !== undefined ? traceRows(this.detail, attempt, this.folds) : [];
  }

  protected parentOf(id: number): number | undefined {
    const traced = this.detail?.trace.get(id);
    return traced && enclosingOf(traced);
  }

  protected choose(row: TreeRow, passing: boolean): void {
    if (this.detail?.steps.get(row.id)) this.emit('rb-select-step', { id: row.id, passing });
    else if (!passing) this.toggle(row);
  }

  protected override activate({ id }: TreeRow): void {
    const { entity, source } = this.detail?.trace.get(id) ?? {};
    if (source) this.emit('rb-view', { view: 'code', ...source, step: entity === 'step' ? id : undefined });
  }

  protected override takeKey(key: string, row: TreeRow | undefined): boolean {
    if (key !== 'c' || !row) return takeRemarksKey(key, this.source, row?.id);
    this.activate(row);
    return true;
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.shown.refresh();
    super.willUpdate(changed);
  }

  protected override render() {
    const header = html`<div class="unseen" role="row" aria-rowindex="1">
      ${['Step', 'Line', 'Duration'].map((name) => html`<span role="columnheader">${name}</span>`)}
    </div>`;
    const empty = this.rows.length === 0;
    return html`${
      empty && this.detail?.loaded === false
        ? loading('the trace')
        : this.shown.placeholder(empty ? `No step has run${this.running ? ' yet' : ''}.` : undefined)
    }
    ${this.renderTree('Trace', header)}`;
  }

  protected renderRow(row: TreeRow) {
    const { source, detail } = this;
    const traced = detail?.trace.get(row.id);
    if (!source || !detail || !traced) return nothing;
    const summary = [summaryOf(traced) || aside(traced), !row.expanded && onlyStepOf(traced, detail)];
    return html`<div class="label" role="gridcell">
        ${traced.entity === 'step' ? stepMark(source, traced) : statusIcon(traced.status)} ${this.renderTwisty(row)}
        ${title(traced)}
        <span class="summary cut muted">${summary.filter(Boolean).join(' · ')}</span>
        ${traced.entity === 'step' ? [remarkChip(source, traced, false), shotsOf(traced, detail)] : nothing}
      </div>
      <div class="place muted" role="gridcell">${place(traced, detail)}</div>
      <div class="time" role="gridcell">
        ${formatSpan(traced, traced.status === 'running' ? attemptNow(source) : undefined)}
      </div>`;
  }

  protected override renderInset({ id }: TreeRow) {
    const { source, detail } = this;
    const step = detail?.steps.get(id);
    if (!source || !detail || !step) return nothing;
    const remarks = remarkList(source, step);
    if (!step.failure) return remarks;
    return html`<rb-failure-card
        .failure=${step.failure}
        .operator=${detail.failedOperator(step)}
        .label=${`Error in ${stepTitle(step)}`}
        >${step.failure.source ? this.renderFailedAt(step, step.failure.source) : nothing}</rb-failure-card
      >
      ${remarks}`;
  }

  private renderFailedAt({ id }: Step, at: SourcePointer) {
    const kept = this.source && KeptFiles.of(this.source).get(at.file)?.file;
    const inCode = () => this.emit('rb-view', { view: 'code', ...at, step: id });
    return html`<p class="failed-at">
      <button class="link" title="Open in Code" @click=${inCode}>${fileName(at.file)}:${at.line}</button>
      ${repositoryLink(kept, at.line)}
    </p>`;
  }
}

function title(traced: Traced) {
  if (traced.entity === 'step')
    return html`<span class="cut" title=${stepTitle(traced)}
      ><span class="muted">${traced.keyword}</span> ${traced.name}</span
    >`;
  const { name, calledAt } = traced;
  return html`<code class="cut" title=${calledAt ? `Called at ${whole(calledAt)}` : nothing}>${name}()</code>`;
}

function aside(traced: Traced): string {
  if (traced.entity === 'helper') return '';
  const { kind, keyword, status, reason } = traced;
  if (reason || status === 'stuck') return statusWithReason(status, reason);
  return kind === 'parallel' || (kind === 'cleanup' && !keyword) ? kind : '';
}

/** The line, after the file for a helper and wherever the trace passes into another one. */
function place(traced: Traced, detail: TestDetail) {
  const { source } = traced;
  if (!source) return nothing;
  const named = traced.entity === 'helper' || changesFile(traced, detail);
  return html`<span class="cut" title=${whole(source)}>${named ? fileName(source.file) : ''}</span
    ><span title=${whole(source)}>:${source.line}</span>`;
}

/** Whether a bare line number could be taken for one in the file of the enclosing row, or of the row before. */
function changesFile(traced: Traced, detail: TestDetail): boolean {
  const enclosing = enclosingOf(traced);
  const siblings = detail.trace.under(enclosing ?? traced.attempt);
  const around = [detail.trace.get(enclosing), siblings[siblings.indexOf(traced) - 1]].filter(
    (row) => row !== undefined,
  );
  return around.length === 0 || around.some(({ source }) => source?.file !== traced.source?.file);
}

function whole({ file, line }: SourcePointer): string {
  return `${file}:${line}`;
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-trace': Trace;
  }
}
