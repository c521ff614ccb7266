import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { LiveRunSource } from '../../client/live-run-source';
import type { RunRoute } from '../../client/route';
import '../../elements/run-view/run-view';
import { Actions } from '../../elements/shared/actions';
import { baseStyles } from '../../elements/shared/base-element';
import { breadcrumbStyles } from '../../elements/shared/breadcrumb';
import { customElement } from '../../elements/shared/define';
import type { ChoiceEvent } from '../../elements/shared/events';
import { icon } from '../../elements/shared/icons';
import { loading } from '../../elements/shared/messages';
import { Watch } from '../../elements/shared/watch';
import { titleOf } from '../../view/run-title';
import type { RunChoice } from '../../view/selection';
import { selectionOf } from '../../view/shared-selection';
import { ClientElement } from '../shared/client-element';
import { dropdownStyles } from '../shared/dropdown';
import { Request } from '../shared/request';
import { RunAdditions } from './run-additions';
import { styles } from './run-page.styles';
import { ejectButton, exportMenu } from './run-tools';
import { runTrail } from './run-trail';

/**
 * Joins a run view to the server and to the address bar.
 *
 * @fires rb-title - What the tab should be called.
 */
@customElement('rb-run-page')
export class RunPage extends ClientElement {
  static override styles = [baseStyles, breadcrumbStyles, dropdownStyles, styles];

  /** The run's id. */
  @property() run = '';
  /** What the address says that the reader chose. */
  @property({ attribute: false }) choice: RunChoice = {};
  /** Shows the run's recording in place of the run as it stands. */
  @property({ type: Boolean }) replay = false;
  /** The path of the list or plan that the run was opened from. */
  @property() from: string | undefined;

  private readonly recording = new Request(
    this,
    () => (this.replay ? this.run : undefined),
    (signal) => this.fetchRecording(signal),
  );
  private readonly actions = new Actions(this);
  private readonly additions: RunAdditions = new RunAdditions(this);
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

  debugKey(key: string): boolean {
    return this.renderRoot.querySelector('rb-run-view')?.debugKey(key) ?? false;
  }

  goToFailure(direction: 1 | -1): void {
    this.view?.goToFailure(direction);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    if (this.source?.id === this.run || !this.isConnected) return;
    const old = this.source;
    this.source = new LiveRunSource(this.client, this.run);
    const selection = selectionOf(this.source);
    this.source.connect(() => {
      if (this.replay) return;
      selection.choose(this.choice);
      selection.settle();
    });
    old?.disconnect();
  }

  protected override updated(): void {
    if (this.source) this.emit('rb-title', titleOf(this.source.store, this.choice));
    void this.view?.updateComplete.then(() => this.additions.drawn(this.source));
  }

  protected override render() {
    const { client, actions } = this;
    const run = this.source?.store.summary;
    const other = client.router.href({ ...this.routeTo({}), replay: !this.replay });
    return html`<div class="top row compact">
        ${runTrail(client, this.routeTo(this.choice), this.source?.store)}
        ${
          run && (this.replay || !this.choice.alone)
            ? html`<div class="row push">
                ${exportMenu(client, run)} ${ejectButton(client, run, actions)}
                <a class="button" href=${other}>${this.replay ? 'Leave replay' : html`${icon('restart')}Replay`}</a>
              </div>`
            : nothing
        }
      </div>
      ${actions.outcome()} ${this.replay ? this.renderReplay() : this.renderRun()}`;
  }

  private renderRun() {
    return keyed(
      this.source,
      html`<rb-run-view .source=${this.source} .choice=${this.choice} .linkTo=${this.linkTo} @rb-choice=${this.onChoice}
        >${this.source && this.additions.render(this.source)}</rb-run-view
      >`,
    );
  }

  private renderReplay() {
    const { value, problem } = this.recording;
    if (problem) return this.trouble(problem, () => this.recording.run());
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

  private routeTo(choice: RunChoice): RunRoute {
    return { page: 'run', run: this.run, choice, replay: this.replay, from: this.from };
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
    return Object.assign(new RecordingSource(text), { readEvents: this.source?.readEvents });
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-run-page': RunPage;
  }
}
