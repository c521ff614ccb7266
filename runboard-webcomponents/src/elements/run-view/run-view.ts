import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import type { Attempt, Step, TestCase } from '../../generated/records';
import { isLive, type RunStore } from '../../model/run-store';
import { neighbouringFailure, type RunChoice } from '../../view/selection';
import { selectionOf } from '../../view/shared-selection';
import type { TestFilter } from '../../view/test-filter';
import '../details/details';
import '../run-header/run-header';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import type { SelectEvent } from '../shared/events';
import { icon } from '../shared/icons';
import { banner, loading } from '../shared/messages';
import { SourceElement } from '../shared/source-element';
import { Watch } from '../shared/watch';
import '../test-pane/test-pane';
import '../test-tree/test-tree';
import { styles } from './run-view.styles';

/**
 * A whole run: its header, test tree, timeline, graph and details, with one selection among them.
 *
 * @fires rb-choice - The reader changed the selection or the filter; `choice` already holds the new one.
 */
@customElement('rb-run-view')
export class RunView extends SourceElement {
  static override styles = [baseStyles, styles];

  /** What the reader chose. With no test in it, the view follows the run and settles on its first failure. */
  @property({ attribute: false }) choice: RunChoice | undefined;
  /** Gives the address of a choice, where the page has addresses. */
  @property({ attribute: false }) linkTo: ((choice: RunChoice) => string) | undefined;

  private chosen: RunChoice = {};
  private test: TestCase | undefined;
  private attempt: Attempt | undefined;
  private step: Step | undefined;
  /** The attempt that was last seen running, whose changes are therefore news rather than the page loading. */
  private watched: number | undefined;

  constructor() {
    super();
    new Watch(this, () => this.source && selectionOf(this.source));
  }

  focusSearch(): void {
    this.renderRoot.querySelector('rb-test-tree')?.focusSearch();
  }

  /** Selects the next failed test, or with -1 the one before. */
  goToFailure(direction: 1 | -1): void {
    const outline = this.source?.store.outline;
    const test = outline && neighbouringFailure(outline, this.test?.id, direction);
    if (test) this.choose({ status: this.chosen.status && 'failed', test: test.id });
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.source) return;
    const selection = selectionOf(this.source);
    if (this.choice && (changed.has('choice') || changed.has('source'))) selection.choose(this.choice);
    else if (this.choice) this.choice = selection.choice;
    ({ choice: this.chosen, test: this.test, attempt: this.attempt, step: this.step } = selection.settle());
    if (this.attempt?.status === 'running') this.watched = this.attempt.id;
    else if (this.attempt?.id !== this.watched) this.watched = undefined;
  }

  protected override render() {
    const { source, chosen: choice } = this;
    const store = source?.store;
    if (!store?.summary) {
      if (!store?.problem) return loading('the run');
      return html`<div class="card state">
        <h1>This run cannot be shown</h1>
        <p role="alert">${store.problem}</p>
      </div>`;
    }
    return html`<rb-run-header
        .source=${source}
        .status=${choice.status}
        .link=${this.linkTo?.({})}
        @rb-filter=${this.onFilter}
      ></rb-run-header>
      ${store.problem ? banner('fail', store.problem, 'alert') : nothing}
      <div class="panes" @rb-select-step=${this.onStep}>
        <rb-test-tree
          class="card"
          .source=${source}
          .test=${this.test?.id}
          .status=${choice.status}
          .q=${choice.q}
          @rb-filter=${this.onFilter}
          @rb-select-test=${({ detail }: SelectEvent) => this.choose({ ...this.filter, test: detail.id }, detail.passing)}
          @wheel=${this.stopFollowing}
          @touchmove=${this.stopFollowing}
        >
          ${isLive(store.summary) ? this.renderFollow() : nothing}
          ${
            store.summary.counts.failed > 1
              ? html`<button
                  class="tool"
                  aria-label="Next failure"
                  title="Next failure (n)"
                  @click=${() => this.goToFailure(1)}
                >
                  ${icon('down')}
                </button>`
              : nothing
          }
        </rb-test-tree>
        ${this.test ? this.renderTest(this.test) : this.renderNoTest(store)}
      </div>`;
  }

  private renderFollow() {
    const following = this.chosen.test === undefined;
    return html`<button
      class="tool"
      aria-pressed=${following}
      title="Follow the running test, and stop at the first failure"
      @click=${() => this.choose({ ...this.filter, test: following ? this.test?.id : undefined })}
    >
      Follow
    </button>`;
  }

  private renderTest(test: TestCase) {
    const { source, chosen: choice, attempt, step } = this;
    const still = choice.test !== undefined && choice.step === undefined && this.watched !== undefined;
    const link = this.linkTo?.({
      test: test.id,
      attempt: test.attempts > 1 ? attempt?.number : undefined,
      step: step?.id,
    });
    return html`<rb-test-pane
        class="card"
        .source=${source}
        .attempt=${attempt?.id}
        .step=${step?.id}
        .still=${still}
        @rb-select-attempt=${({ detail }: HTMLElementEventMap['rb-select-attempt']) =>
          this.choose({ ...this.filter, test: test.id, attempt: detail.number })}
        @wheel=${this.stopFollowing}
        @touchmove=${this.stopFollowing}
      ></rb-test-pane>
      <rb-details
        class="card ${test.outcome === 'failed' ? 'first' : ''}"
        .source=${source}
        .attempt=${attempt?.id}
        .step=${step?.id}
        .link=${link}
      ></rb-details>`;
  }

  private renderNoTest({ outline, summary }: RunStore) {
    if (!outline.loaded) return html`<div class="nothing card">${loading('tests')}</div>`;
    if (this.chosen.test === undefined) return html`<p class="nothing card state">There is no test to show.</p>`;
    if (summary && isLive(summary))
      return html`<p class="nothing card state">This run has no test ${this.chosen.test} yet.</p>`;
    return html`<p class="nothing card state">This run has no test ${this.chosen.test}. Choose one from the list.</p>`;
  }

  private get filter(): TestFilter {
    return { status: this.chosen.status, q: this.chosen.q };
  }

  /** A count leads to its first test; typing leaves the selection alone. */
  private onFilter({ detail }: HTMLElementEventMap['rb-filter']): void {
    const kept = detail.status ? this.filter : this.chosen;
    this.choose({ ...kept, ...detail }, !('status' in detail));
  }

  private onStep({ detail }: SelectEvent): void {
    if (this.source) this.choose(selectionOf(this.source).withStep(detail.id), detail.passing);
  }

  /** Scrolling by hand while the view follows a live run would be a fight. */
  private readonly stopFollowing = {
    passive: true,
    handleEvent: () => {
      if (this.chosen.test === undefined && this.test?.outcome === 'running') {
        this.choose({ ...this.filter, test: this.test.id }, true);
      }
    },
  };

  private choose(choice: RunChoice, passing = false): void {
    this.choice = this.chosen = choice;
    this.emit('rb-choice', { choice, passing });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-run-view': RunView;
  }
}
