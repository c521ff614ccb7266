import { css, html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { LiveRunSource } from '../../client/live-run-source';
import type { Route } from '../../client/route';
import '../../elements/run-view/run-view';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import type { ChoiceEvent } from '../../elements/shared/events';
import { icon } from '../../elements/shared/icons';
import { banner, loading } from '../../elements/shared/messages';
import { Watch } from '../../elements/shared/watch';
import { formatMoment } from '../../view/format';
import type { RunChoice } from '../../view/selection';
import { STATUS } from '../../view/status';
import { ClientElement } from '../shared/client-element';
import { Request } from '../shared/request';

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

      .top {
        display: flex;
        align-items: center;
        gap: var(--_space);
      }

      .top .button {
        min-height: 26px;
        margin-block: -4px;
      }

      nav a {
        color: var(--_muted);
      }

      rb-run-view,
      rb-replay {
        flex: 1;
      }
    `,
  ];

  /** The run's id. */
  @property() run = '';
  /** What the address says that the reader chose. */
  @property({ attribute: false }) choice: RunChoice = {};
  /** Shows the run's recording in place of the run as it stands. */
  @property({ type: Boolean }) replay = false;

  private readonly recording = new Request(
    this,
    () => (this.replay ? this.run : undefined),
    (signal) => this.fetchRecording(signal),
  );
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

  private get view() {
    return this.renderRoot.querySelector('rb-run-view') ?? this.renderRoot.querySelector('rb-replay');
  }

  focusSearch(): void {
    this.view?.focusSearch();
  }

  goToFailure(direction: 1 | -1): void {
    this.view?.goToFailure(direction);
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
    const other = router.href({ page: 'run', run: this.run, choice: {}, replay: !this.replay });
    return html`<div class="top">
        <nav class="cut muted" aria-label="Breadcrumb">
          <a href=${router.href({ page: 'runs' })}>Runs</a> ›
          ${run ? html`<a href=${router.href({ page: 'runs', q: run.suite })}>${run.suite}</a> ›` : nothing}
          <span aria-current="page">${run ? formatMoment(run.openedAt, api.clock.now()) : this.run}</span>
        </nav>
        ${run ? html`<a class="button push" href=${other}>${this.replay ? 'Leave replay' : html`${icon('restart')}Replay`}</a>` : nothing}
      </div>
      ${this.replay ? this.renderReplay() : this.renderRun()}`;
  }

  private renderRun() {
    return keyed(
      this.source,
      html`<rb-run-view
        .source=${this.source}
        .choice=${this.choice}
        .linkTo=${this.linkTo}
        @rb-choice=${this.onChoice}
      ></rb-run-view>`,
    );
  }

  private renderReplay() {
    const { value, problem } = this.recording;
    if (problem) {
      return banner(
        'fail',
        html`${problem} <button class="link" @click=${() => this.recording.run()}>Try again</button>`,
        'alert',
      );
    }
    if (value?.store.summary?.id !== this.run) return loading('the recording');
    // A link to a test is a link to its outcome, so only a replay of the whole run starts by itself.
    return html`<rb-replay
      .autoplay=${this.choice.test === undefined}
      .source=${value}
      .choice=${this.choice}
      .linkTo=${this.linkTo}
      @rb-choice=${this.onChoice}
    ></rb-replay>`;
  }

  private routeTo(choice: RunChoice): Route {
    return { page: 'run', run: this.run, choice, replay: this.replay };
  }

  private readonly linkTo = (choice: RunChoice) => this.client.router.href(this.routeTo(choice));

  private onChoice({ detail }: ChoiceEvent): void {
    this.client.router.go(this.routeTo(detail.choice), detail.passing);
  }

  private async fetchRecording(signal: AbortSignal) {
    const [text, { RecordingSource }] = await Promise.all([
      this.client.api.recording(this.run, signal),
      import('../../replay/recording-source'),
      import('../../elements/replay/replay'),
    ]);
    return new RecordingSource(text);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-run-page': RunPage;
  }
}
