import { css, html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import type { LiveRunSource } from '../../client/live-run-source';
import { keepRunningOption } from '../../elements/shared/actions';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { banner } from '../../elements/shared/messages';
import { Watch } from '../../elements/shared/watch';
import type { RunMarks, RunnerEntry } from '../../generated/records';
import { counted } from '../../view/format';
import '../build-errors/build-errors';
import { ClientElement } from '../shared/client-element';
import '../shared/mode-switch';
import { runnerChoice, runnerChoiceStyles } from '../shared/runner-choice';

/** Where and how a run's buttons run it again, and what has become of the run and its code since. */
@customElement('rb-run-notes')
export class RunNotes extends ClientElement {
  static override styles = [
    baseStyles,
    runnerChoiceStyles,
    css`
      :host {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 8px;
        --_errors-height: 20vh;
      }

      .banner > div {
        display: grid;
        flex: 1;
        gap: 6px;
        min-width: 0;
      }

      .row {
        column-gap: calc(1.5 * var(--_space));
      }

      rb-mode-switch {
        flex: 1 1 320px;
      }

      .elsewhere {
        overflow-wrap: anywhere;
      }
    `,
  ];

  @property({ attribute: false }) source!: LiveRunSource;
  /** Whether the run left the board while it was being read. */
  @property({ type: Boolean }) evicted = false;

  constructor() {
    super();
    new Watch(this, () => this.source.store);
  }

  protected override render() {
    const { offer, runner } = this.source.rerun;
    const missing = this.client.leftOutOf(this.source.id);
    return [
      runner && !this.client.refusal ? this.renderRunner(runner) : nothing,
      missing ? banner('warn', missing, 'status') : nothing,
      this.evicted ? this.renderEviction() : nothing,
      offer?.marks ? this.renderMarks(offer.marks) : nothing,
    ];
  }

  private renderRunner(runner: RunnerEntry) {
    const {
      client,
      source: { rerun },
    } = this;
    const [there, here] = [runner.checkout?.path, this.source.store.summary?.checkout?.path];
    return html`<div class="row">
        <rb-mode-switch .client=${client} .runner=${runner}></rb-mode-switch>
        ${runnerChoice(client, runner, rerun.offer?.runners ?? [], (id) => rerun.choose(id))}
        ${keepRunningOption(client)}
      </div>
      ${there && here && there !== here ? html`<p class="elsewhere toned warn">The buttons test the code in <code>${there}</code>, which is not this run’s checkout.</p>` : nothing}`;
  }

  private renderEviction() {
    const { feed, router } = this.client;
    if (!feed.board) return nothing;
    const { runs, days } = feed.board.retention;
    return banner(
      'quiet',
      html`<p>
        This run has left the board, which keeps a suite’s latest ${counted(runs, 'finished run')}. It is in
        <a href=${router.href({ page: 'history' })}>the archive</a>, and this address opens it
        ${days > 0 ? `for ${counted(days, 'day')}, or for good if it is reviewed or published` : 'for good'}.
      </p>`,
      'status',
    );
  }

  private renderMarks({ beforeRebuild, brokenBuild }: RunMarks) {
    if (brokenBuild !== undefined) {
      return banner(
        'fail',
        html`<p role="status">The build is broken. This run is of the code before the break.</p>
          <rb-build-errors .client=${this.client} .build=${brokenBuild}></rb-build-errors>`,
      );
    }
    return beforeRebuild
      ? banner('warn', 'This run is from before the last rebuild, so the code may have changed since.', 'status')
      : nothing;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-run-notes': RunNotes;
  }
}
