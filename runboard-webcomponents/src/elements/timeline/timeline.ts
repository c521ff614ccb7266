import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { Step } from '../../generated/records';
import { attemptNow } from '../../model/run-source';
import type { TestDetail } from '../../model/test-detail';
import { counted, formatDuration, formatSpan, stepTitle } from '../../view/format';
import { remarkFolds } from '../../view/remark-folds';
import { STATUS, statusWithReason } from '../../view/status';
import { timeScale } from '../../view/time-scale';
import { treeRows, type TreeRow } from '../../view/tree-rows';
import { valueLine } from '../../view/value-text';
import { breakpointStyles, stepMark } from '../debugger/breakpoint-dot';
import { shotsOf } from '../lightbox/shots';
import { remarkChip, remarkChipStyles, remarkList, takeRemarksKey } from '../remarks/chip';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';

import { Shown } from '../shared/shown';
import { Ticker } from '../shared/ticker';
import { VirtualTree } from '../shared/virtual-tree';
import { virtualTreeStyles } from '../shared/virtual-tree.styles';
import { Watch } from '../shared/watch';
import { styles } from './timeline.styles';

const TICKS = 4;
const MOST_POINTS = 24;

/**
 * The steps of one attempt of the source's open test, as a tree with a bar for each on one time scale.
 *
 * @fires rb-select-step - The reader chose a step.
 */
@customElement('rb-timeline')
export class Timeline extends VirtualTree {
  static override styles = [baseStyles, virtualTreeStyles, breakpointStyles, remarkChipStyles, styles];

  /** The id of the attempt to show. Without one, it follows the selection that the source's elements share. */
  @property({ type: Number }) attempt: number | undefined;
  /** The id of the selected step. */
  @property({ type: Number }) step: number | undefined;
  /** Leaves the scroll position alone when `step` changes. */
  @property({ type: Boolean }) still = false;

  protected readonly treeRole = 'treegrid';
  private readonly shown: Shown = new Shown(this);
  private origin = 0;
  private now = 0;
  private scale = timeScale(0, false, TICKS);

  constructor() {
    super();
    new Watch(this, () => remarkFolds);
    new Ticker(this, () => (this.detail?.attempt(this.shown.attempt)?.status === 'running' ? 40 : undefined));
  }

  private get detail() {
    return this.source?.store.detail;
  }

  protected get selected(): number | undefined {
    return this.shown.step;
  }

  protected override get revealsSelection(): boolean {
    return !this.still;
  }

  protected rowInputs(): unknown[] {
    return [this.detail, this.shown.attempt, this.detail?.steps.shape];
  }

  protected buildRows(): TreeRow[] {
    return this.detail && this.shown.attempt !== undefined
      ? treeRows(this.detail.steps, this.shown.attempt, this.folds)
      : [];
  }

  protected parentOf(id: number): number | undefined {
    return this.detail?.steps.get(id)?.parent;
  }

  protected choose({ id }: TreeRow, passing: boolean): void {
    this.emit('rb-select-step', { id, passing });
  }

  protected override takeKey(key: string, row: TreeRow | undefined): boolean {
    return takeRemarksKey(key, this.source, row?.id);
  }

  protected override willUpdate(changed: PropertyValues): void {
    this.shown.refresh();
    super.willUpdate(changed);
    const attempt = this.detail?.attempt(this.shown.attempt);
    if (!attempt || !this.source) return;
    this.origin = attempt.startedAt;
    this.now = attempt.endedAt ?? attemptNow(this.source);
    this.scale = timeScale(this.now - this.origin, attempt.status === 'running', TICKS);
  }

  protected override render() {
    const { ticks } = this.scale;
    const left = (at: number) => `left:${this.percent(at)}%`;
    const header = html`<div class="head" role="row" aria-rowindex="1">
      <span role="columnheader">Step</span>
      <span role="columnheader"><span class="unseen">Duration</span></span>
      <span role="columnheader" class="track" aria-label="Timeline">
        ${ticks.map(({ at, label }) => html`<span class="tick" .style=${left(at)}>${label}</span>`)}
      </span>
    </div>`;
    const grid = html`<div class="grid" aria-hidden="true">
      ${ticks.map(({ at }) => html`<span .style=${left(at)}></span>`)}
    </div>`;
    return html`${this.shown.placeholder(this.rows.length === 0 ? 'There are no steps to show.' : undefined)}
    ${this.renderTree('Steps', header, grid)}`;
  }

  protected renderRow(row: TreeRow) {
    const { source, detail } = this;
    const step = detail?.steps.get(row.id);
    if (!source || !detail || !step) return nothing;
    return html`<div class="label" role="gridcell">
        ${stepMark(this.source, step)} ${this.renderTwisty(row)}
        <span class="cut" title=${stepTitle(step)}><span class="muted">${step.keyword}</span> ${step.name}</span>
        ${chips(step, detail).map((chip) => html`<span class="chip" title=${chip}>${chip}</span>`)}
        ${interimValue(step, detail)} ${remarkChip(source, step, false)} ${shotsOf(step, detail)}
      </div>
      <div class="time" role="gridcell">${formatSpan(step, step.status === 'running' ? this.now : undefined)}</div>
      <div class="track" role="gridcell">${this.renderBar(step, detail, row.expanded !== undefined)}</div>`;
  }

  protected override renderInset({ id }: TreeRow) {
    const step = this.detail?.steps.get(id);
    return this.source && step ? remarkList(this.source, step) : nothing;
  }

  private renderBar(step: Step, detail: TestDetail, parent: boolean) {
    if (step.startedAt === undefined) {
      const why = step.status === 'planned' ? '' : statusWithReason(step.status, step.reason);
      return html`<span class="why cut muted" title=${why}>${why}</span>`;
    }
    const start = step.startedAt - this.origin;
    const left = this.percent(start);
    const width = this.percent((step.endedAt ?? this.now) - this.origin) - left;
    const points = parent ? [] : detail.checkpoints.under(step.id).slice(0, MOST_POINTS);
    return html`<span
        class="span ${STATUS[step.status].tone} ${parent ? 'parent' : ''}"
        title="${statusWithReason(step.status, step.reason)}, began at ${formatDuration(start)}"
        .style=${`left:${left}%;width:${width}%`}
      ></span>
      ${points
        .map(({ at, name }) => ({ name, at: this.percent(at - this.origin) }))
        .filter(({ at }) => at > left + 1 && at < left + width - 1.5)
        .map(({ at, name }) => html`<span class="point" title=${name} .style=${`left:${at}%`}></span>`)}`;
  }

  private percent(millis: number): number {
    return Math.max(0, Math.min(100, (100 * millis) / this.scale.span));
  }
}

function chips(step: Step, detail: TestDetail): string[] {
  const checkpoints = detail.checkpoints.under(step.id).length;
  const branches = detail.branches.under(step.id).length;
  const recorded = [
    checkpoints > 0 && counted(checkpoints, 'checkpoint'),
    branches > 0 && counted(branches, 'branch', 'branches'),
  ];
  return [
    step.kind === 'parallel' ? 'parallel' : '',
    step.kind === 'loop' ? `loop × ${detail.steps.under(step.id).length}` : '',
    step.kind === 'cleanup' && !step.keyword ? 'cleanup' : '',
    step.status === 'stuck' ? 'stuck' : '',
    recorded.filter(Boolean).join(' · '),
  ].filter(Boolean);
}

function interimValue(step: Step, detail: TestDetail) {
  const waiting =
    step.status === 'running' && detail.checks.under(step.id).findLast(({ verdict }) => verdict === 'pending');
  if (!waiting) return nothing;
  const { name, operator, expected, actual } = waiting.comparison;
  const title = `Waiting until ${name} ${operator} ${valueLine(expected)}`;
  return html`<span class="chip interim" title=${title}>now ${valueLine(actual, 40)}</span>`;
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-timeline': Timeline;
  }
}
