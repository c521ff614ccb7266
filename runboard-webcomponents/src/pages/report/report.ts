import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import '../../elements/replay/replay';
import '../../elements/run-view/run-view';
import { BaseElement, baseStyles } from '../../elements/shared/base-element';
import { breadcrumb, breadcrumbStyles } from '../../elements/shared/breadcrumb';
import { customElement } from '../../elements/shared/define';
import type { ChoiceEvent } from '../../elements/shared/events';
import { icon } from '../../elements/shared/icons';
import { banner, loading } from '../../elements/shared/messages';
import { Watch } from '../../elements/shared/watch';
import type { Review } from '../../generated/records';
import type { RunSource } from '../../model/run-source';
import { isLive } from '../../model/run-store';
import { titleOf } from '../../view/run-title';
import type { RunChoice } from '../../view/selection';
import { trailOf } from '../../view/trail';
import { styles } from '../console/console.styles';
import { Help, shortcutKey } from '../console/shortcuts';
import { Request } from '../shared/request';
import { hashOf, placeAt, type Place } from './hash-route';
import { reportedReview, reviewStyles } from './report-review';

/** A run that stands still. */
interface ReportedRun extends RunSource {
  /** What the file lacks. */
  readonly omission?: string;
  /** Only a published report has one. */
  readonly review?: Review;
  /** Rejects with the reason why there is none. */
  replay(): Promise<RunSource>;
}

/**
 * The page of a one-file report: a run, read-only, with the reader's place in the address's hash.
 *
 * @fires rb-title - What the tab should be called.
 */
@customElement('rb-report')
export class Report extends BaseElement {
  static override styles = [
    baseStyles,
    breadcrumbStyles,
    reviewStyles,
    css`
      .trail {
        justify-content: space-between;
        margin-bottom: -2px;
      }

      .trail .button {
        margin-block: -4px;
      }

      rb-run-view,
      rb-replay {
        flex: 1;
      }
    `,
    styles,
  ];

  /** Must be set before the element is connected. */
  @property({ attribute: false }) source!: ReportedRun;

  @state() private place = placeAt(location.hash);

  private readonly help = new Help(this, true);
  private readonly recording = new Request(
    this,
    () => (this.place.replay ? 'replay' : undefined),
    () => this.source.replay(),
  );

  constructor() {
    super();
    new Watch(this, () => this.source.store);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener('popstate', this.readAddress);
    document.addEventListener('keydown', this.onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.removeEventListener('popstate', this.readAddress);
    document.removeEventListener('keydown', this.onKey);
  }

  protected override updated(): void {
    this.emit('rb-title', titleOf(this.source.store, this.place.choice));
  }

  protected override render() {
    const { source, place } = this;
    const run = source.store.summary;
    return html`<div role="banner" class="top">
        <span class="brand">Runboard</span>
        <span class="chip push">report</span>
        ${this.help.button()}
      </div>
      <div class="main" role="main" @rb-choice=${this.onChoice}>
        ${run ? this.renderTrail(run.suite) : nothing}
        ${run && isLive(run) ? banner('warn', 'The run was still going when this report was made.') : nothing}
        ${source.omission ? banner('warn', source.omission) : nothing}
        ${source.review && !place.replay ? reportedReview(source.review) : nothing}
        ${
          place.replay
            ? this.renderReplay()
            : html`<rb-run-view .source=${source} .choice=${place.choice} .linkTo=${this.linkTo}></rb-run-view>`
        }
      </div>
      ${this.help.dialog()}`;
  }

  private renderTrail(suite: string) {
    const { choice, replay } = this.place;
    const trail = trailOf(suite, this.source.store.outline, choice);
    const other = hashOf({ choice: {}, replay: !replay });
    return html`<div class="trail row compact">
      ${breadcrumb(trail.map(({ label, choice }) => ({ label, href: this.linkTo(choice) })))}
      ${
        replay || !choice.alone
          ? html`<a class="button" href=${other}>${replay ? 'Leave replay' : html`${icon('restart')}Replay`}</a>`
          : nothing
      }
    </div>`;
  }

  private renderReplay() {
    const { value, problem } = this.recording;
    if (problem) return banner('warn', problem, 'alert');
    if (!value) return loading('the recording');
    const { choice } = this.place;
    return html`<rb-replay
      .autoplay=${choice.test === undefined}
      .source=${value}
      .choice=${choice}
      .linkTo=${this.linkTo}
    ></rb-replay>`;
  }

  private readonly linkTo = (choice: RunChoice) => new URL(hashOf({ ...this.place, choice }), location.href).href;

  private onChoice({ detail: { choice, passing } }: ChoiceEvent): void {
    const place: Place = { ...this.place, choice };
    const hash = hashOf(place);
    if (passing || hash === location.hash) history.replaceState(null, '', hash);
    else history.pushState(null, '', hash);
    this.place = place;
  }

  /** A click on a link to a hash comes here too. */
  private readonly readAddress = (): void => {
    this.place = placeAt(location.hash);
  };

  private readonly onKey = (event: KeyboardEvent): void => {
    const view = this.renderRoot.querySelector('rb-run-view') ?? this.renderRoot.querySelector('rb-replay');
    const key = shortcutKey(event, this);
    if (key === '?') this.help.show();
    else if (key === '/') view?.focusSearch();
    else if (key === 'n' || key === 'p') view?.goToFailure(key === 'n' ? 1 : -1);
    else return;
    event.preventDefault();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-report': Report;
  }
}
