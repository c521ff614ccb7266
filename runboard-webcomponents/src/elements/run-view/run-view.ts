import { html, nothing, type PropertyValues } from 'lit';
import { property, state } from 'lit/decorators.js';
import { cache } from 'lit/directives/cache.js';
import type { RunSummary, TestCase } from '../../generated/records';
import type { RunSource } from '../../model/run-source';
import { isLive, liveDebugging, type RunStore } from '../../model/run-store';
import { choiceAfterFilter, choiceOfRunning, choiceOfTest, choiceShowing } from '../../view/next-choice';
import { neighbouringFailure, type RunChoice } from '../../view/selection';
import { selectionOf } from '../../view/shared-selection';
import { trailOf } from '../../view/trail';
import { LightboxDoor } from '../lightbox/lightbox-door';
import '../run-header/run-header';
import { baseStyles } from '../shared/base-element';
import { breadcrumb, breadcrumbStyles } from '../shared/breadcrumb';
import { customElement } from '../shared/define';
import type { SelectEvent } from '../shared/events';
import { banner, loading } from '../shared/messages';
import { SourceElement } from '../shared/source-element';
import { Watch } from '../shared/watch';
import '../test-tree/test-tree';
import { styles } from './run-view.styles';
import { testPanel } from './test-panel';
import { treeTools } from './tree-tools';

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
    ({ choice: this.chosen, test: this.test } = selection.settle());
    const { attempt } = selection;
    if (attempt?.status === 'running') this.watched = attempt.id;
    else if (attempt?.id !== this.watched) this.watched = undefined;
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
    const { source } = this;
    const store = source?.store;
    if (!source || !store?.summary) {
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
            <div class="alone" tabindex="-1">${this.renderTest(source)}</div>`
        : this.renderRun(source, store.summary),
    )}
    ${this.lightbox.render(this.source)}`;
  }

  private renderRun(source: RunSource, run: RunSummary) {
    const { chosen: choice } = this;
    const { store } = source;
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
        ${this.renderTest(source)}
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
    return treeTools(run, following, {
      nextFailure: () => this.goToFailure(1),
      goToRunning: () => this.goTo(choiceOfRunning(outline, chosen)),
      toggleFollow: () =>
        this.choose({
          ...choiceOfTest(chosen, following ? this.test?.id : undefined),
          follow: !following || undefined,
        }),
    });
  }

  private renderTest(source: RunSource) {
    return testPanel({
      source,
      linkTo: this.linkTo,
      watched: this.watched !== undefined,
      choose: (choice, passing) => this.choose(choice, passing),
      onOpen: this.onOpen,
      onScroll: this.stopFollowing,
    });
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

  private readonly onOpen = ({ detail }: HTMLElementEventMap['rb-open-test']): void => {
    const { test, attempt, step, view } = this.chosen;
    this.choose({ ...(test === detail.id && { attempt, step }), test: detail.id, alone: true, view });
  };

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
