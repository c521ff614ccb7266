import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { Attempt, TestCase } from '../../generated/records';
import { isLive } from '../../model/run-store';
import type { TestDetail } from '../../model/test-detail';
import { stepTitle } from '../../view/format';
import { statusWithReason } from '../../view/status';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { statusIcon } from '../shared/icons';
import { banner, loading } from '../shared/messages';
import { SourceElement } from '../shared/source-element';
import '../timeline/timeline';
import { styles } from './test-pane.styles';

/**
 * The source's open test: its attempts, and the timeline and graph of one of them.
 *
 * @fires rb-select-attempt - The reader chose an attempt.
 * @fires rb-select-step - The reader chose a step.
 */
@customElement('rb-test-pane')
export class TestPane extends SourceElement {
  static override styles = [baseStyles, styles];

  /** The id of the attempt to show. */
  @property({ type: Number }) attempt: number | undefined;
  /** The id of the selected step. */
  @property({ type: Number }) step: number | undefined;
  /** Leaves the timeline's scroll position alone when `step` changes. */
  @property({ type: Boolean }) still = false;

  @state() private graphMissing = false;

  protected override firstUpdated(): void {
    import('../graph/graph').catch(() => (this.graphMissing = true));
  }

  protected override render() {
    const store = this.source?.store;
    const detail = store?.detail;
    const test = store?.outline.tests.get(detail?.test);
    if (!store || !detail || !test) return nothing;
    const attempt = detail.attempt(this.attempt);
    return html`<section aria-label="Test">
      <div class="bar">
        <h2>${store.outline.pathOf(test).join(' › ')}</h2>
        ${test.tags.map((tag) => html`<span class="chip">${tag}</span>`)} ${this.renderAttempts(detail.attempts)}
      </div>
      ${test.description ? html`<p class="about muted">${test.description}</p>` : nothing}
      ${attempt ? this.renderAttempt(attempt, detail) : this.renderNoAttempt(test, detail)}
    </section>`;
  }

  private renderAttempts(attempts: readonly Attempt[]) {
    if (attempts.length < 2) return nothing;
    return html`<div class="attempts row push" role="group" aria-label="Attempts">
      ${attempts.map(
        ({ id, number, status }) =>
          html`<button
            class="tool"
            aria-pressed=${id === this.attempt}
            @click=${() => this.emit('rb-select-attempt', { number })}
          >
            ${statusIcon(status)} Attempt ${number}
          </button>`,
      )}
    </div>`;
  }

  private renderNoAttempt(test: TestCase, detail: TestDetail) {
    if (!detail.loaded || test.attempts > 0) return loading('steps');
    const summary = this.source?.store.summary;
    const waiting = summary && isLive(summary);
    return html`<p class="state">
      ${test.message ?? (waiting ? 'This test has not started yet.' : 'This test never started.')}
    </p>`;
  }

  private renderAttempt(attempt: Attempt, detail: TestDetail) {
    const { source, step } = this;
    if (detail.steps.under(attempt.id).length === 0) {
      return html`${this.renderTrouble(attempt, detail)}
      ${detail.loaded ? html`<p class="state">No steps were recorded.</p>` : loading('steps')}`;
    }
    const timeline = html`<rb-timeline
      .source=${source}
      .attempt=${attempt.id}
      .step=${step}
      .still=${this.still}
    ></rb-timeline>`;
    return html`${this.renderTrouble(attempt, detail)} ${keyed(attempt.id, timeline)}
    ${
      this.graphMissing
        ? banner('warn', 'The dependency graph could not be loaded. Reload the page to try again.')
        : html`<rb-graph .source=${source} .attempt=${attempt.id} .step=${step}></rb-graph>`
    }`;
  }

  /** What neither the run's header nor the details of the failed step would tell. */
  private renderTrouble(attempt: Attempt, detail: TestDetail) {
    const { failure, status, reason } = attempt;
    const ownFailure = failure && failure.message !== detail.steps.get(attempt.failedStep)?.failure?.message;
    const ownReason = reason ? reason !== this.source?.store.summary?.reason : status === 'unfinished';
    const before = detail.attempts.find(({ number }) => number === attempt.number - 1);
    return [
      before?.failure && !failure
        ? banner('warn', `Attempt ${before.number} failed: ${before.failure.message}`)
        : nothing,
      ownFailure ? banner('fail', failure.message) : nothing,
      ownReason ? banner('quiet', statusWithReason(status, reason)) : nothing,
      detail
        .stepsWith('stuck', attempt.id)
        .slice(0, 3)
        .map((step) => banner('fail', `“${stepTitle(step)}” is stuck: it ignored the interrupt and was left running.`)),
    ];
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-test-pane': TestPane;
  }
}
