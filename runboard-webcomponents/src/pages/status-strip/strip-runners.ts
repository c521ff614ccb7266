import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { icon } from '../../elements/shared/icons';
import { Ticker } from '../../elements/shared/ticker';
import type { Board, BuildEntry, RunnerEntry } from '../../generated/records';
import { inRepository, isBroken } from '../../view/board-suites';
import { AGE_MILLIS, counted } from '../../view/format';
import { buildName, isConnected, RUNNER_STATES, runnerFacts, suiteInCheckout } from '../../view/runner-text';
import { ClientElement } from '../shared/client-element';
import { environmentChip, runnerDot, runnerStyles } from '../shared/runner-parts';
import { dropdown } from '../shared/dropdown';
import { segmentStyles } from './status-strip.styles';

/** The strip's segments for builds and runners. */
@customElement('rb-strip-runners')
export class StripRunners extends ClientElement {
  static override styles = [
    baseStyles,
    segmentStyles,
    runnerStyles,
    css`
      :host {
        display: contents;
      }

      .runner {
        display: flex;
        align-items: center;
        gap: 6px;
        min-width: 0;
        color: inherit;
        line-height: 26px;
      }

      .runner .chip {
        flex: none;
        line-height: 1.45;
      }

      .tool.broken {
        flex: 0 1 auto;
        justify-content: start;
        font-weight: 600;
      }

      rb-build-dialog:not(:defined) {
        display: none;
      }

      [popover] {
        width: max-content;
        max-width: min(640px, 100vw - 20px);
      }

      [popover] .runner {
        flex-wrap: wrap;
        row-gap: 0;
      }

      [popover] .facts {
        color: var(--_muted);
      }

      .facts {
        flex-shrink: 1000;
        margin-inline-start: -2px;
      }

      .facts::before {
        content: '· ';
      }

      @media (width < 700px) {
        [popover] .runner {
          padding: 4px 0 4px 14px;
          line-height: 20px;
        }

        [popover] .dot {
          margin-inline-start: -14px;
        }

        .facts::before {
          content: none;
        }

        .runner:not([popover] *) :is(.facts, .chip) {
          display: none;
        }
      }
    `,
  ];

  /** The board's filter. */
  @property() repository: string | undefined;
  /** Whether the strip is red. */
  @property({ type: Boolean, reflect: true }) broken = false;

  @state() private dialogMissing = false;
  private hasBroken = false;

  constructor() {
    super();
    new Ticker(this, () => AGE_MILLIS);
  }

  protected override render() {
    const { client, repository } = this;
    const { board } = client.feed;
    if (!board) return nothing;
    const runners = inRepository(board, board.runners, repository);
    const builds = inRepository(board, board.builds, repository);
    const broken = builds.filter(isBroken);
    this.hasBroken ||= broken.length > 0;
    const fixed = this.hasBroken && !board.builds.some(isBroken);
    return html`${broken.length > 0 ? this.renderBroken(broken, board) : nothing}
      ${runners.length > 1 ? this.renderDropdown(runners) : runners.map((runner) => this.renderRunner(runner, runners))}
      ${renderWatch(builds, board)}
      <span class="unseen" role="status">${fixed ? 'No build is broken any more.' : nothing}</span>
      <rb-build-dialog .client=${client}></rb-build-dialog>`;
  }

  private renderBroken(broken: BuildEntry[], board: Board) {
    const names = broken.map((build) => buildName(build, board)).join(', ');
    const errors = broken.reduce((sum, build) => sum + build.errors, 0);
    const words = `${broken.length > 1 ? `${broken.length} builds` : 'Build'} failed: ${names}`;
    const show = () => this.showErrors(broken.map(({ id }) => id));
    const link = errors > 0 ? counted(errors, 'error') : 'see why';
    return html`<span class="unseen" role="alert">${words}</span>
      <button class="tool broken" aria-haspopup="dialog" @click=${show}>
        ${icon('alert')}<span class="cut">${words}</span>
        <u>${this.dialogMissing ? 'reload the page to see why' : link}</u>
      </button>`;
  }

  private async showErrors(builds: string[]): Promise<void> {
    try {
      await import('../build-errors/build-dialog');
      this.renderRoot.querySelector('rb-build-dialog')?.show(builds);
    } catch {
      this.dialogMissing = true;
    }
  }

  private renderDropdown(runners: RunnerEntry[]) {
    const away = runners.filter((runner) => !isConnected(runner)).length;
    const launchable = runners.find(({ whyNot }) => !whyNot);
    return dropdown(
      'Runners',
      html`<span class="dot ${launchable ? 'pass' : 'warn'}"></span> ${runners.length}
        runners${away > 0 ? ` · ${away} not connected` : ''}`,
      repeat(
        runners,
        ({ id }) => id,
        (runner) => this.renderRunner(runner, runners),
      ),
    );
  }

  private renderRunner(runner: RunnerEntry, all: RunnerEntry[]) {
    const { router, api } = this.client;
    const name = all.length > 1 ? suiteInCheckout(runner, all) : `runner ${runner.suite}`;
    const facts = runnerFacts(runner, api.clock.now());
    return html`<a class="runner" href=${router.href({ page: 'runner', runner: runner.id })} title="${name} · ${facts}">
      ${runnerDot(runner)} <span class="cut">${name} · ${RUNNER_STATES[runner.state].word}</span>
      ${facts ? html`<span class="facts cut">${facts}</span>` : nothing} ${environmentChip(runner)}
    </a>`;
  }
}

function renderWatch(builds: BuildEntry[], board: Board) {
  const watched = builds.filter(({ reporter }) => reporter === 'watch');
  if (watched.length === 0) return nothing;
  const names = watched.map((build) => buildName(build, board)).join(', ');
  const building = watched.some(({ state }) => state === 'building');
  return html`<span title="runboard watch reports the builds of ${names}."
    >watch${building ? ' · building…' : ''}</span
  >`;
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-strip-runners': StripRunners;
  }
}
