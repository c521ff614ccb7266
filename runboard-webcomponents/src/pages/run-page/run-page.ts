import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { LiveRunSource } from '../../client/live-run-source';
import '../../elements/run-view/run-view';
import { baseStyles } from '../../elements/shared/base-element';
import type { ChoiceEvent } from '../../elements/shared/events';
import { Watch } from '../../elements/shared/watch';
import { formatMoment } from '../../view/format';
import type { RunChoice } from '../../view/selection';
import { STATUS } from '../../view/status';
import { ClientElement } from '../shared/client-element';

/**
 * Joins a run view to the server and to the address bar.
 *
 * @fires rb-title - What the tab should be called.
 */
@customElement('rb-run-page')
export class RunPage extends ClientElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: 10px;
      }

      nav a {
        color: var(--_muted);
      }

      rb-run-view {
        flex: 1;
      }
    `,
  ];

  /** The run's id. */
  @property() run = '';
  /** What the address says that the reader chose. */
  @property({ attribute: false }) choice: RunChoice = {};

  private source: LiveRunSource | undefined;

  constructor() {
    super();
    new Watch(this, () => this.source?.store);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.source?.disconnect();
    this.source = undefined;
  }

  focusSearch(): void {
    this.renderRoot.querySelector('rb-run-view')?.focusSearch();
  }

  goToFailure(direction: 1 | -1): void {
    this.renderRoot.querySelector('rb-run-view')?.goToFailure(direction);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (this.source?.id === this.run || !this.isConnected) return;
    const old = this.source;
    this.source = new LiveRunSource(this.client, this.run);
    this.source.connect();
    old?.disconnect();
  }

  protected override updated(): void {
    const run = this.source?.store.summary;
    this.emit('rb-title', run ? `${run.suite} ${STATUS[run.status].word}` : 'Run');
  }

  protected override render() {
    const { router, api } = this.client;
    const run = this.source?.store.summary;
    const route = (choice: RunChoice) => ({ page: 'run', run: this.run, choice }) as const;
    return html`<nav class="cut muted" aria-label="Breadcrumb">
        <a href=${router.href({ page: 'runs' })}>Runs</a> ›
        ${run ? html`<a href=${router.href({ page: 'runs', q: run.suite })}>${run.suite}</a> ›` : nothing}
        <span aria-current="page">${run ? formatMoment(run.openedAt, api.clock.now()) : this.run}</span>
      </nav>
      ${keyed(
        this.source,
        html`<rb-run-view
          .source=${this.source}
          .choice=${this.choice}
          .linkTo=${(choice: RunChoice) => router.href(route(choice))}
          @rb-choice=${({ detail }: ChoiceEvent) => router.go(route(detail.choice), detail.passing)}
        ></rb-run-view>`,
      )}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-run-page': RunPage;
  }
}
