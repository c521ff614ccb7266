import { css, html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { LiveRunSource } from '../../client/live-run-source';
import type { Route, RunRoute } from '../../client/route';
import '../../elements/live-bar/live-bar';
import '../../elements/run-view/run-view';
import { Actions } from '../../elements/shared/actions';
import { baseStyles } from '../../elements/shared/base-element';
import { breadcrumb, breadcrumbStyles } from '../../elements/shared/breadcrumb';
import { customElement } from '../../elements/shared/define';
import type { ChoiceEvent } from '../../elements/shared/events';
import { icon } from '../../elements/shared/icons';
import { banner, loading } from '../../elements/shared/messages';
import { Watch } from '../../elements/shared/watch';
import { OnDemand } from '../../elements/shared/on-demand';
import { isLive } from '../../model/run-store';
import { formatMoment } from '../../view/format';
import { titleOf } from '../../view/run-title';
import type { RunChoice } from '../../view/selection';
import { trailOf } from '../../view/trail';
import { ClientElement } from '../shared/client-element';
import { dropdownStyles } from '../shared/dropdown';
import { Request } from '../shared/request';
import { heldForRebuild, queuePlace } from './queue-place';
import { ejectButton, exportMenu } from './run-tools';

const BACK_TO: Partial<Record<Route['page'], string>> = {
  history: 'History',
  compare: 'Comparison',
  'history/suite': 'Trends',
  'history/test': 'Test history',
  plans: 'Plan',
};

/**
 * Joins a run view to the server and to the address bar.
 *
 * @fires rb-title - What the tab should be called.
 */
@customElement('rb-run-page')
export class RunPage extends ClientElement {
  static override styles = [
    baseStyles,
    breadcrumbStyles,
    dropdownStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        gap: 10px;
      }

      .top {
        gap: 10px var(--_space);
      }

      .top .button {
        min-height: 26px;
        margin-block: -4px;
      }

      [popover] a {
        display: block;
        padding-block: 5px;
      }

      /* One row, or two where that is too narrow. Its room is held while its code and its answers are on the way. */
      .decisions {
        display: grid;
        grid-template: 'changes review publish' 28px / minmax(0, auto) minmax(0, auto) minmax(5.2em, max-content);
        column-gap: 8px;
        margin-block: -2px;
      }

      .decisions > .banner {
        grid-column: 1 / -1;
      }

      rb-change-line,
      rb-run-review,
      rb-run-publish {
        display: contents;
      }

      @container (width < 1040px) {
        .decisions.with-review {
          grid-template: 'changes changes' 28px 'review publish' 28px / minmax(0, 1fr) minmax(5.2em, max-content);
        }
      }

      /* Its room is kept from the start, so that nothing moves when it comes. */
      [slot='history'] {
        width: 132px;
        height: 26px;
      }

      rb-change-mark {
        flex: 0 0 8em;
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
  /** The path of the list or plan that the run was opened from. */
  @property() from: string | undefined;

  private readonly recording = new Request(
    this,
    () => (this.replay ? this.run : undefined),
    (signal) => this.fetchRecording(signal),
  );
  private readonly actions = new Actions(this);
  private readonly notes = new OnDemand(this, 'what is known of the runner', () => import('./run-notes'));
  private readonly review = new OnDemand(this, 'the review', () => import('../review/run-review'));
  private readonly publish = new OnDemand(this, 'publishing', () => import('../publish/run-publish'));
  private readonly strip = new OnDemand(this, 'the test’s history', () => import('../trends/test-strip'));
  private changes: Promise<unknown> | undefined;
  private source: LiveRunSource | undefined;
  /** The run that was seen on the board, whose leaving it is therefore news. */
  private seenOnBoard: string | undefined;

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
    const shown = this.source?.store.summary;
    if (shown && !shown.ejected) this.seenOnBoard = shown.id;
    if (this.source?.id === this.run || !this.isConnected) return;
    const old = this.source;
    this.source = new LiveRunSource(this.client, this.run);
    this.source.connect();
    old?.disconnect();
  }

  protected override updated(): void {
    if (this.source) this.emit('rb-title', titleOf(this.source.store, this.choice));
    void this.view?.updateComplete.then(() => this.fetchChanges());
  }

  /** Not before the failure is drawn. Without its code, the page only lacks the line. */
  private fetchChanges(): void {
    if (this.source?.store.detail?.loaded !== false && this.renderRoot.querySelector('rb-change-line'))
      this.changes ??= import('../comparison/change-line').catch(() => undefined);
  }

  protected override render() {
    const { client, actions } = this;
    const run = this.source?.store.summary;
    const other = client.router.href({ ...this.routeTo({}), replay: !this.replay });
    return html`<div class="top row">
        ${this.renderTrail()}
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

  private get back() {
    const { router, api } = this.client;
    const from = router.routeAt(api.mount.href + (this.from ?? ''));
    const label = from && BACK_TO[from.page];
    return label ? { label, href: router.href(from) } : undefined;
  }

  private renderTrail() {
    const { router, api, feed } = this.client;
    const start = this.back ?? { label: 'Board', href: router.href({ page: 'runs' }) };
    const { summary: run, outline } = this.source?.store ?? {};
    if (!run || !outline) return breadcrumb([start, { label: this.run }]);
    const row = feed.board?.suites.find(({ runs }) => runs.includes(run.id));
    const suite = router.href(row ? { page: 'runs', open: [row.key] } : { page: 'history', suite: run.suite });
    const name = [formatMoment(run.startedAt ?? run.openedAt, api.clock.now()), run.tag, run.checkout?.branch];
    const trail = trailOf(name.filter(Boolean).join(' · '), outline, this.choice);
    return breadcrumb([
      start,
      { label: run.suite, href: suite },
      ...trail.map(({ label, choice }) => ({ label, href: this.linkTo(choice) })),
    ]);
  }

  private renderRun() {
    return keyed(
      this.source,
      html`<rb-run-view .source=${this.source} .choice=${this.choice} .linkTo=${this.linkTo} @rb-choice=${this.onChoice}
        >${this.renderStanding()}${this.renderNotes()}${this.renderDecisions()}${this.renderMark()}${this.renderHistory()}</rb-run-view
      >`,
    );
  }

  private renderStanding() {
    const { client } = this;
    const run = this.source?.store.summary;
    const progress = client.feed.board?.progress[this.run];
    if (run?.status !== 'running' || run.debug || !progress) return queuePlace(client, this.run);
    return (
      heldForRebuild(client, run) ??
      html`<rb-live-bar brief clockless .summary=${run} .progress=${progress} .now=${this.now}></rb-live-bar>`
    );
  }

  private renderDecisions() {
    const { client } = this;
    const run = this.source?.store.summary;
    const { reviewable, lapsed } = run?.standing ?? {};
    if (!run || (isLive(run) && !lapsed)) return nothing;
    const withReview = reviewable || lapsed;
    const changes = html`<rb-change-line .client=${client} .run=${run.id} .from=${this.from}></rb-change-line>`;
    const review = html`<rb-run-review .client=${client} .run=${run} .back=${this.back}></rb-run-review>`;
    const publish = html`<rb-run-publish .client=${client} .run=${run}></rb-run-publish>`;
    return html`<div slot="notes" class="decisions ${withReview ? 'with-review' : ''}">
      ${isLive(run) ? nothing : changes} ${withReview ? this.review.show(review, nothing) : nothing}
      ${run.standing ? this.publish.show(publish, nothing) : nothing}
    </div>`;
  }

  private renderMark() {
    const { summary, outline, detail } = this.source?.store ?? {};
    const test = outline?.tests.get(detail?.test);
    if (!summary || isLive(summary) || test?.outcome !== 'failed') return nothing;
    return html`<rb-change-mark slot="mark" .client=${this.client} .run=${this.run} .test=${test.id}></rb-change-mark>`;
  }

  /** Most runs have none, and do not pay for their code. */
  private renderNotes() {
    const { client, source, run } = this;
    if (!source) return nothing;
    const { offer, runner } = source.rerun;
    const evicted = this.seenOnBoard === run && !!source.store.summary?.ejected;
    const chooses = runner && !client.refusal;
    if (!chooses && !evicted && !offer?.marks && !client.leftOutOf(run)) return nothing;
    const notes = html`<rb-run-notes .client=${client} .source=${source} .evicted=${evicted}></rb-run-notes>`;
    return html`<div slot="notes">${this.notes.show(notes, nothing)}</div>`;
  }

  /** It is asked for only once the test itself has been drawn. */
  private renderHistory() {
    const { summary, detail, outline } = this.source?.store ?? {};
    const test = detail?.loaded ? outline?.tests.get(detail.test) : undefined;
    const strip = html`<rb-test-strip .client=${this.client} .run=${summary} .test=${test}></rb-test-strip>`;
    return html`<div slot="history">${test ? this.strip.show(strip, nothing) : nothing}</div>`;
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

  private routeTo(choice: RunChoice): RunRoute {
    return { page: 'run', run: this.run, choice, replay: this.replay, from: this.from };
  }

  private readonly linkTo = (choice: RunChoice) => this.client.router.href(this.routeTo(choice));

  private readonly now = () => this.client.api.clock.now();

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
