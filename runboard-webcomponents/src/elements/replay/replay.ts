import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { live } from 'lit/directives/live.js';
import type { Player } from '../../replay/player';
import type { RecordingSource } from '../../replay/recording-source';
import { formatCount, formatDuration } from '../../view/format';
import type { RunChoice } from '../../view/selection';
import '../run-view/run-view';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { icon } from '../shared/icons';
import { banner, loading } from '../shared/messages';
import { SourceElement } from '../shared/source-element';
import { styles } from './replay.styles';

/** The slowest is for runs that take a few milliseconds. */
const SPEEDS = [0.1, 1, 4, 16];

/**
 * Plays a recording: the controls, and the run as it stood at that moment. Its source is a `RecordingSource`.
 *
 * @fires rb-choice - The reader changed the selection or the filter.
 */
@customElement('rb-replay')
export class Replay extends SourceElement {
  static override styles = [baseStyles, styles];

  /** Plays from the start as soon as the recording is there. Otherwise it waits at the end. */
  @property({ type: Boolean }) autoplay = false;
  /** Leaves the run view out, for a page that lays out other elements with the same recording. */
  @property({ type: Boolean, attribute: 'controls-only' }) controlsOnly = false;
  /** What the reader chose, as on `rb-run-view`. */
  @property({ attribute: false }) choice: RunChoice | undefined;
  /** Gives the address of a choice, where the page has addresses. */
  @property({ attribute: false }) linkTo: ((choice: RunChoice) => string) | undefined;

  private driven: Player | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.driven?.pause();
  }

  /** Plays, pauses and seeks; undefined until the recording is there. */
  get player(): Player | undefined {
    return (this.source as Partial<RecordingSource> | undefined)?.player;
  }

  /** Moves the keyboard's focus to the filter of the tests. */
  focusSearch(): void {
    this.renderRoot.querySelector('rb-run-view')?.focusSearch();
  }

  /** Selects the next failed test, or with -1 the one before. */
  goToFailure(direction: 1 | -1): void {
    this.renderRoot.querySelector('rb-run-view')?.goToFailure(direction);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    if (!changed.has('source')) return;
    this.driven?.pause();
    this.driven = this.player;
    if (this.autoplay && this.isConnected) this.player?.restart();
  }

  protected override render() {
    const { source, player } = this;
    if (!source) return loading('the recording');
    if (!player) {
      return banner(
        'fail',
        source.store.problem ?? 'This source cannot be replayed. Give rb-replay a recording.',
        'alert',
      );
    }
    return html`${this.renderControls(player)}
    ${
      this.controlsOnly
        ? nothing
        : html`<rb-run-view
            .source=${source}
            .choice=${guard([this.choice], () => this.choice)}
            .linkTo=${this.linkTo}
          ></rb-run-view>`
    }`;
  }

  private renderControls(player: Player) {
    const { playing, frame, lastFrame } = player;
    const time = `${player.millis < 1 ? '0 ms' : formatDuration(player.millis)} of ${formatDuration(player.duration)}`;
    return html`<div class="controls card row" role="group" aria-label="Replay">
      <button class="button primary" @click=${() => (playing ? player.pause() : player.play())}>
        ${icon(playing ? 'pause' : 'play')}${playing ? 'Pause' : 'Play'}
      </button>
      <button class="button" @click=${() => player.restart()}>${icon('restart')}Restart</button>
      <div class="speeds row" role="group" aria-label="Speed">
        ${SPEEDS.map(
          (speed) =>
            html`<button class="tool" aria-pressed=${speed === player.speed} @click=${() => (player.speed = speed)}>
              ${speed}×
            </button>`,
        )}
      </div>
      <input
        type="range"
        min="0"
        max=${lastFrame}
        aria-label="Position"
        aria-valuetext="${time}, frame ${formatCount(frame + 1)} of ${formatCount(lastFrame + 1)}"
        .value=${live(String(frame))}
        @input=${(event: Event) => player.scrub((event.target as HTMLInputElement).valueAsNumber)}
      />
      <span class="time">${time}</span>
      <button class="button push" @click=${this.download}>${icon('down')}Download recording</button>
    </div>`;
  }

  private download(): void {
    const { recording, store } = this.source as RecordingSource;
    const link = document.createElement('a');
    link.href = URL.createObjectURL(new Blob([JSON.stringify(recording)], { type: 'application/json' }));
    link.download = `${store.summary?.id ?? 'run'}.recording.json`;
    link.click();
    // Safari reads the address some time after the click.
    setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-replay': Replay;
  }
}
