import { html, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import type { RunsRoute } from '../../client/route';
import { Actions } from '../../elements/shared/actions';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { Ticker } from '../../elements/shared/ticker';
import type { Suite } from '../../view/board-suites';
import { AGE_MILLIS } from '../../view/format';
import { ClientElement } from '../shared/client-element';
import { runnerStyles } from '../shared/runner-parts';
import { BoardControls } from './board-controls';
import { styles } from './suite-list.styles';
import { suiteRow, type SuiteView } from './suite-row';

/** A row for each suite. Of hundreds, only those that changed are drawn again. */
@customElement('rb-suite-list')
export class SuiteList extends ClientElement {
  static override styles = [baseStyles, runnerStyles, styles];

  /** In the order in which they are shown. */
  @property({ attribute: false }) suites: Suite[] = [];
  /** It names the expanded suites. */
  @property({ attribute: false }) route: RunsRoute = { page: 'runs' };

  private readonly actions = new Actions(this);
  private readonly showingAllCards = new Set<string>();

  constructor() {
    super();
    new Ticker(this, () => AGE_MILLIS);
  }

  /** A row that changes its place loses the focus, and so does a link that goes with its run. */
  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    const toggle = focused?.closest('.suite')?.querySelector('.toggle');
    super.update(changed);
    if (!focused || this.shadowRoot.activeElement === focused) return;
    const heir = [focused, toggle, this.renderRoot.querySelector('ul')].find((each) => each?.isConnected);
    if (heir instanceof HTMLElement) heir.focus({ preventScroll: true });
  }

  protected override render() {
    const { api, feed, mode } = this.client;
    const showErrors = (build: string) => void this.actions.perform({ run: () => this.showErrors(build) });
    const controls = new BoardControls(this.client, this.actions, showErrors);
    const shared = [api.session, feed.connection, mode, Math.floor(controls.now() / AGE_MILLIS)];
    const row = (suite: Suite) => {
      const view = this.viewOf(suite);
      const marks = suite.runs.map((run) => controls.isBeforeRebuild(run));
      return guard([...shared, JSON.stringify([view, marks])], () => suiteRow(view, controls));
    };
    return html`${this.actions.outcome()}
      <ul class="card" aria-label="Suites" tabindex="-1">
        ${repeat(this.suites, ({ key }) => key, row)}
      </ul>
      <rb-build-dialog .client=${this.client}></rb-build-dialog>`;
  }

  private async showErrors(build: string): Promise<void> {
    await import('../build-errors/build-dialog');
    this.renderRoot.querySelector('rb-build-dialog')?.show([build]);
  }

  private viewOf(suite: Suite): SuiteView {
    const { key, runs } = suite;
    const progress = this.client.feed.board?.progress ?? {};
    return {
      suite,
      progress: Object.fromEntries(runs.map(({ id }) => [id, progress[id]])),
      open: this.route.open?.includes(key) ?? false,
      allCards: this.showingAllCards.has(key),
      toggle: () => this.toggle(key),
      toggleCards: () => {
        if (!this.showingAllCards.delete(key)) this.showingAllCards.add(key);
        this.requestUpdate();
      },
    };
  }

  private toggle(key: string): void {
    const open = new Set(this.route.open);
    if (!open.delete(key)) open.add(key);
    this.client.router.go({ ...this.route, open: [...open] }, true);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-suite-list': SuiteList;
  }
}
