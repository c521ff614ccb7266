import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import type { Outcome, RunSummary, TestGroup } from '../../generated/records';
import type { RerunPart, RunControls } from '../../model/run-source';
import { isLive, isQueuedHere, liveDebugging } from '../../model/run-store';
import { counted, formatCount } from '../../view/format';
import { lookOf, OUTCOMES, STATUS, statusWithReason } from '../../view/status';
import { groupAt } from '../../view/test-filter';
import '../faults/faults';
import { hasLanesToShow } from '../lanes/lanes';
import { Actions, keepRunningOption } from '../shared/actions';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { statusIcon } from '../shared/icons';
import { banner } from '../shared/messages';
import { rerunAction } from '../shared/rerun-action';
import { SourceElement } from '../shared/source-element';
import { Ticker } from '../shared/ticker';
import { runFacts } from './run-facts';
import { styles } from './run-header.styles';

/**
 * A run's status, its buttons, its counts, its lanes, and the trouble that belongs to no test.
 *
 * @fires rb-filter - The reader pressed a count.
 * @fires rb-select-test - The reader chose a test that a lane is running.
 * @slot - Goes below the title, as a progress bar does.
 */
@customElement('rb-run-header')
export class RunHeader extends SourceElement {
  static override styles = [baseStyles, styles];

  /** The outcome whose count is pressed. */
  @property() status: Outcome | undefined;
  /** The names that lead to the group whose tests are counted; without them, the whole run's are. */
  @property({ attribute: false }) zoom: readonly string[] | undefined;
  /** The run's address, for a copied fault. */
  @property() link: string | undefined;

  private readonly actions = new Actions(this);

  constructor() {
    super();
    new Ticker(this, () => (this.source?.store.summary?.status === 'running' ? 100 : undefined));
  }

  protected override willUpdate(): void {
    const controls = this.source?.controls;
    if (controls?.rerun) this.actions.keepRefusalOnlyIf(controls.rerun.refusal);
  }

  protected override render() {
    const run = this.source?.store.summary;
    if (!this.source || !run) return nothing;
    const { controls, store } = this.source;
    const { word } = STATUS[run.status];
    const { tone } = STATUS[lookOf(run)];
    const group = this.zoom?.length ? groupAt(store.outline, this.zoom) : undefined;
    const counts = this.zoom?.length ? group?.counts : run.counts;
    return html`<div class="title row">
        ${statusIcon(lookOf(run), false)}
        <h1>${run.suite}</h1>
        <span class="word toned ${tone}" role="status" aria-label="Run status">${word}</span>
        ${runFacts(run, this.source.now(), this.source.runnerLink)}
        ${controls ? html`<div class="row push">${this.renderControls(run, controls, group)}</div>` : nothing}
      </div>
      <slot></slot>
      ${this.actions.outcome()}
      ${run.reason ? banner('warn', isLive(run) ? `Cancelling: ${run.reason}` : statusWithReason(run.status, run.reason)) : nothing}
      ${run.caveat?.silent ? banner('warn', run.caveat.text) : nothing}
      ${run.lostEvents > 0 ? banner('warn', `${counted(run.lostEvents, 'event')} never arrived, so this run is incomplete.`) : nothing}
      <div
        class="tiles"
        role="group"
        aria-label="Filter by outcome"
        ?hidden=${!!liveDebugging(run) && run.counts.total === 1}
      >
        ${OUTCOMES.map((outcome) => this.renderTile(run, outcome, counts?.[outcome] ?? 0))}
      </div>
      ${hasLanesToShow(store) ? html`<rb-lanes .source=${this.source}></rb-lanes>` : nothing}
      ${store.outline.faults.length > 0 ? html`<rb-faults .source=${this.source} .link=${this.link}></rb-faults>` : nothing}`;
  }

  private renderControls(run: RunSummary, controls: RunControls, group: TestGroup | undefined) {
    const { refusal } = controls;
    if (isLive(run)) {
      if (!isQueuedHere(run)) return nothing;
      return html`${
        controls.endsWithPage
          ? html`<span class="muted">Closing this page cancels the run.</span>
              ${this.actions.button({ label: 'Keep running', refusal, run: () => controls.keep() })}`
          : nothing
      }
      ${this.actions.button({
        label: 'Cancel',
        refusal: refusal ?? (run.reason && 'The run is already being cancelled.'),
        run: () => controls.cancel(),
      })}`;
    }

    const { rerun } = controls;
    if (!rerun) return nothing;
    const again = (label: string, part: RerunPart, primary: boolean) =>
      this.actions.button(rerunAction(rerun, part, { label, primary, play: primary }));
    // For a runner, the page draws the option beside its other choices.
    return html`${rerun.refusal || rerun.mode ? nothing : keepRunningOption(controls)}
    ${group ? again('Run feature', { node: group.id }, false) : nothing} ${again('Run again', {}, rerun.failed === 0)}
    ${rerun.failed > 0 ? again('Re-run failed', { failedOnly: true }, true) : nothing}`;
  }

  private renderTile(run: RunSummary, outcome: Outcome, count: number) {
    const pressed = outcome === this.status;
    const { word, tone } = STATUS[outcome];
    return html`<button
      class="tile card"
      aria-pressed=${pressed}
      @click=${() => this.emit('rb-filter', { status: pressed ? undefined : outcome })}
    >
      <b class="toned ${count > 0 ? tone : 'quiet'}">${formatCount(count)}</b>
      ${word}${outcome === 'noResult' && isLive(run) ? ' yet' : ''}
    </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-run-header': RunHeader;
  }
}
