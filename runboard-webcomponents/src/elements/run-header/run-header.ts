import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import type { Fault, Outcome, RunSummary, TestCase } from '../../generated/records';
import type { Outline } from '../../model/outline';
import type { RunControls } from '../../model/run-source';
import { isLive } from '../../model/run-store';
import { failureMarkdown } from '../../view/failure-markdown';
import { counted, formatCount } from '../../view/format';
import { originText, runDuration } from '../../view/run-text';
import { OUTCOMES, STATUS, statusWithReason } from '../../view/status';
import '../copy-button/copy-button';
import '../failure-card/failure-card';
import { Actions, keepRunningOption } from '../shared/actions';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { statusIcon } from '../shared/icons';
import { banner } from '../shared/messages';
import { SourceElement } from '../shared/source-element';
import { Ticker } from '../shared/ticker';
import { styles } from './run-header.styles';

/**
 * A run's status, its buttons, its counts, and the trouble that belongs to no test.
 *
 * @fires rb-filter - The reader pressed a count.
 */
@customElement('rb-run-header')
export class RunHeader extends SourceElement {
  static override styles = [baseStyles, styles];

  /** The outcome whose count is pressed. */
  @property() status: Outcome | undefined;
  /** The run's address, for a copied fault. */
  @property() link: string | undefined;

  private readonly actions = new Actions(this);

  constructor() {
    super();
    new Ticker(this, () => (this.source?.store.summary?.status === 'running' ? 100 : undefined));
  }

  protected override render() {
    const run = this.source?.store.summary;
    if (!this.source || !run) return nothing;
    const { controls, store } = this.source;
    const { word, tone } = STATUS[run.status];
    const duration = runDuration(run, this.source.now());
    return html`<div class="title row">
        ${statusIcon(run.status, false)}
        <h1>${run.suite}</h1>
        <span class="word toned ${tone}" role="status" aria-label="Run status">${word}</span>
        ${run.environment ? html`<span class="chip" title="Environment">${run.environment}</span>` : nothing}
        ${run.origin ? html`<span class="chip">${originText(run.origin)}</span>` : nothing}
        ${duration ? html`<span class="time">${isLive(run) ? 'for' : 'took'} ${duration}</span>` : nothing}
        ${controls ? html`<div class="row push">${this.renderControls(run, controls, store.outline)}</div>` : nothing}
      </div>
      ${this.actions.outcome()}
      ${run.reason ? banner('warn', isLive(run) ? `Cancelling: ${run.reason}` : statusWithReason(run.status, run.reason)) : nothing}
      ${run.lostEvents > 0 ? banner('warn', `${counted(run.lostEvents, 'event')} never arrived, so this run is incomplete.`) : nothing}
      <div class="tiles" role="group" aria-label="Filter by outcome">
        ${OUTCOMES.map((outcome) => this.renderTile(run, outcome))}
      </div>
      ${store.outline.faults.map((fault) => this.renderFault(fault))}`;
  }

  private renderControls(run: RunSummary, controls: RunControls, outline: Outline) {
    const { refusal } = controls;
    if (isLive(run)) {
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
    if (!run.catalogued) return nothing;
    const failed = outline.testsWith('failed');
    const again = (label: string, tests: readonly TestCase[], primary: boolean) =>
      this.actions.button({
        label,
        primary,
        play: primary,
        refusal: refusal ?? (outline.loaded && tests.length > 0 ? undefined : 'No tests of this run are known.'),
        run: () => controls.start([...new Set(tests.map(({ identity }) => identity))]),
      });
    return html`${keepRunningOption(controls)} ${again('Run again', outline.allTests, failed.length === 0)}
    ${failed.length > 0 ? again('Re-run failed', failed, true) : nothing}`;
  }

  private renderTile(run: RunSummary, outcome: Outcome) {
    const count = run.counts[outcome];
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

  private renderFault({ name, failure }: Fault) {
    const markdown = () => failureMarkdown({ title: name, failure, link: this.link });
    return html`<div class="fault card">
      <div class="bar">
        ${statusIcon('failed')}
        <h2>${name}</h2>
        <span class="muted">outside any test</span>
        <rb-copy-button class="push" label="Copy fault" .text=${markdown}></rb-copy-button>
      </div>
      <rb-failure-card label="Fault: ${name}" .failure=${failure}></rb-failure-card>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-run-header': RunHeader;
  }
}
