import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { cache } from 'lit/directives/cache.js';
import type { Attempt, RunSummary, Step, TestCase } from '../../generated/records';
import { isLive, liveDebugging, type RunStore } from '../../model/run-store';
import { choiceAfterFilter, choiceOfRunning, choiceOfTest, choiceShowing } from '../../view/next-choice';
import { neighbouringFailure, type RunChoice } from '../../view/selection';
import { selectionOf } from '../../view/shared-selection';
import { usualView } from '../../view/test-view';
import { trailOf } from '../../view/trail';
import '../details/details';
import { LightboxDoor } from '../lightbox/lightbox-door';
import '../run-header/run-header';
import { baseStyles } from '../shared/base-element';
import { breadcrumb, breadcrumbStyles } from '../shared/breadcrumb';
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
 * A whole run: its header, test tree, timeline, graph and details, with one selection among them; or one test alone.
 *
 * @fires rb-choice - The reader changed the selection or the filter; `choice` already holds the new one.
 * @slot - Goes below the run's title, as a progress bar does.
 * @slot notes - Goes below that, and also above a test that is shown alone.
 * @slot mark - Goes after the open test's outcome.
 */
@customElement('rb-run-view')
export class RunView extends SourceElement {
  static override styles = [baseStyles, breadcrumbStyles, styles];

  /** What the reader chose. With no test in it, the view follows the run and settles on its first failure. */
  @property({ attribute: false }) choice: RunChoice | undefined;
  /** Gives the address of a choice, where the page has addresses. Such a page draws the breadcrumb itself. */
  @property({ attribute: false }) linkTo: ((choice: RunChoice) => string) | undefined;

  private chosen: RunChoice = {};
  private test: TestCase | undefined;
  private attempt: Attempt | undefined;
  private step: Step | undefined;
  /** The attempt that was last seen running, whose changes are therefore news rather than the page loading. */
  private watched: number | undefined;
  private wasAlone: boolean | undefined;
  private debugger: Promise<unknown> | undefined;
  @state() private debuggerMissing = false;
  private readonly lightbox = new LightboxDoor(
    this,
    () => this.chosen,
    (choice, passing) => this.choose(choice, passing),
  );

  constructor() {
    super();
    new Watch(this, () => this.source && selectionOf(this.source));
  }

  private get tree() {
    return this.renderRoot.querySelector('rb-test-tree');
  }

  private get following(): boolean {
    const run = this.source?.store.summary;
    const { test, follow } = this.chosen;
    return !!run && isLive(run) && test === undefined && (!!follow || this.test?.outcome !== 'failed');
  }

  focusSearch(): void {
    this.tree?.focusSearch();
  }

  /** Selects the next failed test, or with -1 the one before. */
  goToFailure(direction: 1 | -1): void {
    const { chosen } = this;
    const outline = this.source?.store.outline;
    const test = outline && neighbouringFailure(outline, this.test?.id, direction, chosen);
    if (test) this.choose({ ...choiceOfTest(chosen, test.id), q: undefined, status: chosen.status && 'failed' });
  }

  /** Does what a key stands for in a debug run. Returns whether it is one of the debugger's. */
  debugKey(key: string): boolean {
    return !!customElements.get('rb-debug-bar') && !!this.renderRoot.querySelector('rb-debug-bar')?.press(key);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!this.source) return;
    if (this.source.store.summary?.debug)
      this.debugger ??= import('../debugger/debugger').catch(() => (this.debuggerMissing = true));
    const selection = selectionOf(this.source);
    if (this.choice && (changed.has('choice') || changed.has('source'))) selection.choose(this.choice);
    else if (this.choice) this.choice = selection.choice;
    ({ choice: this.chosen, test: this.test, attempt: this.attempt, step: this.step } = selection.settle());
    if (this.attempt?.status === 'running') this.watched = this.attempt.id;
    else if (this.attempt?.id !== this.watched) this.watched = undefined;
  }

  /** Between the run and a test's page, the element that had the focus is gone. */
  protected override updated(): void {
    const alone = this.chosen.alone ?? false;
    if (this.wasAlone === !alone) {
      const { tree } = this;
      if (tree) void tree.updateComplete.then(() => tree.focus({ preventScroll: true }));
      else this.renderRoot.querySelector<HTMLElement>('.alone')?.focus({ preventScroll: true });
    }
    this.wasAlone = alone;
  }

  protected override render() {
    const store = this.source?.store;
    if (!store?.summary) {
      if (!store?.problem) return loading('the run');
      return html`<div class="card state">
        <h1>This run cannot be shown</h1>
        <p role="alert">${store.problem}</p>
      </div>`;
    }
    const trail = this.linkTo ? [] : trailOf(store.summary.suite, store.outline, this.chosen);
    const steps = trail.map(({ label, choice }) => ({ label, go: () => this.choose(choice) }));
    return html`${steps.length > 1 ? breadcrumb(steps) : nothing}
    ${store.problem ? banner('fail', store.problem, 'alert') : nothing}
    ${cache(
      this.chosen.alone
        ? html`<slot name="notes"></slot>${this.renderDebugBar(store.summary)}
            <div class="alone" tabindex="-1">${this.renderTest(store)}</div>`
        : this.renderRun(store, store.summary),
    )}
    ${this.lightbox.render(this.source)}`;
  }

  private renderRun(store: RunStore, run: RunSummary) {
    const { source, chosen: choice } = this;
    const select = ({ detail }: SelectEvent) => this.choose(choiceOfTest(choice, detail.id), detail.passing);
    const seek = ({ detail }: SelectEvent) => {
      const test = store.outline.tests.get(detail.id);
      if (test) this.goTo(choiceShowing(store.outline, choice, test));
    };
    return html`<rb-run-header
        .source=${source}
        .status=${choice.status}
        .zoom=${choice.in}
        .link=${this.linkTo?.({})}
        @rb-filter=${this.onFilter}
        @rb-select-test=${seek}
      >
        <slot></slot>
        <slot name="notes"></slot>
      </rb-run-header>
      ${this.renderDebugBar(run)}
      <div class="panes ${run.catalogued ? 'scenarios' : 'suite'}">
        <rb-test-tree
          class="card"
          .source=${source}
          .test=${this.test?.id}
          .status=${choice.status}
          .q=${choice.q}
          .zoom=${choice.in}
          .fold=${choice.fold}
          .following=${this.following}
          .still=${choice.fold === 'all' && choice.test === undefined && !choice.follow}
          @rb-filter=${this.onFilter}
          @rb-fold=${({ detail }: HTMLElementEventMap['rb-fold']) => this.choose({ ...choice, ...detail })}
          @rb-select-test=${select}
          @rb-open-test=${this.onOpen}
          @wheel=${this.stopFollowing}
          @touchmove=${this.stopFollowing}
        >
          ${this.renderTools(store, run)}
        </rb-test-tree>
        ${this.renderTest(store)}
      </div>`;
  }

  private renderDebugBar(run: RunSummary) {
    if (!liveDebugging(run)) return nothing;
    if (this.debuggerMissing)
      return banner('fail', 'The debugger could not be loaded. Reload the page to try again.', 'alert');
    const follow = () => this.choose(choiceOfTest(this.chosen, this.chosen.alone ? this.chosen.test : undefined), true);
    return html`<rb-debug-bar .source=${this.source} @rb-debug-move=${follow}></rb-debug-bar>`;
  }

  private renderTools({ outline }: RunStore, run: RunSummary) {
    const { chosen, following } = this;
    const tool = (label: string, shape: 'down' | 'target', click: () => void) =>
      html`<button class="tool" aria-label=${label} title=${label} @click=${click}>
        ${icon(shape)}<span class="word">${label}</span>
      </button>`;
    const follow = () =>
      this.choose({ ...choiceOfTest(chosen, following ? this.test?.id : undefined), follow: !following || undefined });
    const running = () => this.goTo(choiceOfRunning(outline, chosen));
    return [
      run.counts.failed > 1 ? tool('Next failure', 'down', () => this.goToFailure(1)) : nothing,
      isLive(run)
        ? html`${tool('Go to running', 'target', running)}
            <button class="tool" aria-pressed=${following} title="Keep the running test in view" @click=${follow}>
              Follow
            </button>`
        : nothing,
    ];
  }

  private renderTest(store: RunStore) {
    const { source, chosen: choice, test, attempt, step } = this;
    if (!test) return this.renderNoTest(store);
    const still = choice.test !== undefined && choice.step === undefined && this.watched !== undefined;
    const number = test.attempts > 1 ? attempt?.number : undefined;
    const link = this.linkTo?.({ test: test.id, alone: true, attempt: number, step: step?.id, view: choice.view });
    const stepped = attempt && store.detail?.steps.under(attempt.id).length;
    const plain = !stepped && (!store.summary?.catalogued || (choice.alone && store.detail?.loaded));
    return html`<div class="test ${plain ? 'plain card' : 'stepped'}" @rb-select-step=${this.onStep}>
      <rb-test-pane
        class=${plain ? '' : 'card'}
        .source=${source}
        .attempt=${attempt?.id}
        .step=${step?.id}
        .still=${still}
        .alone=${choice.alone ?? false}
        .link=${link}
        .view=${choice.view}
        .file=${choice.file}
        .line=${choice.line}
        .log=${choice.log ?? false}
        @rb-view=${this.onView}
        @rb-open-test=${this.onOpen}
        @rb-select-attempt=${({ detail }: HTMLElementEventMap['rb-select-attempt']) =>
          this.choose({ ...choiceOfTest(choice, test.id), attempt: detail.number })}
        @wheel=${this.stopFollowing}
        @touchmove=${this.stopFollowing}
        ><slot name="mark" slot="mark"></slot><slot name="history" slot="history"></slot
      ></rb-test-pane>
      <rb-details
        class="${plain ? '' : 'card'} ${test.outcome === 'failed' ? 'first' : ''}"
        ?hidden=${!!plain && !attempt}
        .source=${source}
        .attempt=${attempt?.id}
        .step=${step?.id}
        .untitled=${!!plain}
        .link=${link}
      ></rb-details>
      ${store.summary?.debug && !plain ? html`<rb-debug-values class="card" .source=${source} .attempt=${attempt?.id}></rb-debug-values>` : nothing}
    </div>`;
  }

  private renderNoTest({ outline, summary }: RunStore) {
    const { test } = this.chosen;
    if (test === undefined) return nothing;
    if (!outline.complete) return html`<div class="nothing card">${loading('the test')}</div>`;
    const yet = summary && isLive(summary) ? ' yet' : '';
    return html`<p class="nothing card state">This run has no test ${test}${yet}.</p>`;
  }

  /** Also scrolls back to a test that was selected already. */
  private goTo(choice: RunChoice): void {
    this.choose(choice);
    void this.updateComplete.then(() => this.tree?.revealSelection());
  }

  private onFilter({ detail }: HTMLElementEventMap['rb-filter']): void {
    const typing = !('status' in detail || 'in' in detail);
    // Back leads out of a search, but not letter by letter.
    this.choose(choiceAfterFilter(this.chosen, detail), typing && this.chosen.q !== undefined);
  }

  private onOpen({ detail }: HTMLElementEventMap['rb-open-test']): void {
    const { test, attempt, step, view } = this.chosen;
    this.choose({ ...(test === detail.id && { attempt, step }), test: detail.id, alone: true, view });
  }

  private onView({ detail: { step, ...view } }: HTMLElementEventMap['rb-view']): void {
    // The place that is left gets its view by name, or Back would lead to the newly remembered one.
    if (view.view && !this.chosen.view)
      this.choose({ ...this.chosen, view: usualView(this.source?.store.summary) }, true);
    const selected = step !== undefined && this.source ? selectionOf(this.source).withStep(step) : this.chosen;
    this.choose({ ...selected, ...view });
  }

  private onStep({ detail }: SelectEvent): void {
    if (this.source) this.choose(selectionOf(this.source).withStep(detail.id), detail.passing);
  }

  /** Scrolling by hand while the view follows a live run would be a fight. */
  private readonly stopFollowing = {
    passive: true,
    handleEvent: () => {
      if (this.following && this.test) this.choose(choiceOfTest(this.chosen, this.test.id), true);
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
