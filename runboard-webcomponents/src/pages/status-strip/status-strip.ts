import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Connection } from '../../client/feed';
import { progressBar } from '../../elements/live-bar/progress-bar';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import type { Board, RunSummary } from '../../generated/records';
import { isLive, isQueuedHere, isUnderWay } from '../../model/run-store';
import { inRepository, isBroken, suitesOf } from '../../view/board-suites';
import { counted } from '../../view/format';
import { doneText } from '../../view/progress-text';
import { slotsText } from '../../view/queue-text';
import type { Tone } from '../../view/status';
import { ClientElement } from '../shared/client-element';
import { dropdown } from '../shared/dropdown';
import { segmentStyles, styles } from './status-strip.styles';

const CONNECTIONS: Record<Connection, { tone: Tone; meaning: string }> = {
  connecting: { tone: 'quiet', meaning: 'Waiting for the application.' },
  live: { tone: 'pass', meaning: 'Changes arrive as they happen.' },
  polling: { tone: 'warn', meaning: 'The event stream does not get through, so the page asks for changes.' },
  disconnected: { tone: 'fail', meaning: 'The application does not answer. The page keeps trying.' },
};

/** Builds and runners, what is running and queued, and how the page hears of it. A broken build turns it red. */
@customElement('rb-status-strip')
export class StatusStrip extends ClientElement {
  static override styles = [baseStyles, segmentStyles, styles];

  /** The board's filter. */
  @property() repository: string | undefined;

  @state() private runnersMissing = false;
  /** Most boards have neither runners nor builds, so the code for them comes when the first is seen. */
  private runnersCode: Promise<unknown> | undefined;

  private get broken(): boolean {
    const { board } = this.client.feed;
    return board !== undefined && inRepository(board, board.builds, this.repository).some(isBroken);
  }

  protected override updated(): void {
    this.toggleAttribute('broken', this.broken);
  }

  protected override render() {
    const { board, connection } = this.client.feed;
    const notices = board?.notices.length ?? 0;
    const { tone, meaning } = CONNECTIONS[connection];
    return html`${board && this.renderRunners(board)} ${board && this.renderLive(board)}
      ${notices > 0 ? html`<a class="toned warn" href=${this.client.router.href({ page: 'runs' })}>${counted(notices, 'notice')}</a>` : nothing}
      <span class="connection push ${tone}" role="status" aria-label="Connection" title=${meaning}
        >${connection}</span
      >`;
  }

  private renderRunners({ runners, builds }: Board) {
    if (runners.length + builds.length > 0) {
      this.runnersCode ??= import('./strip-runners').catch(() => (this.runnersMissing = true));
    }
    const { client, repository, broken } = this;
    if (this.runnersMissing) {
      return html`<span class="cut" role="alert"
        >${broken ? 'Build failed. ' : ''}Reload to see runners and builds.</span
      >`;
    }
    return (
      this.runnersCode &&
      html`<rb-strip-runners .client=${client} .repository=${repository} ?broken=${broken}></rb-strip-runners>`
    );
  }

  private renderLive(board: Board) {
    const { repository } = this;
    const live = suitesOf(board, repository).flatMap(({ runs }) => runs.filter(isLive));
    if (live.length === 0)
      return html`<span class="idle cut">Nothing is running${repository && ` in ${repository}`}</span>`;
    const running = live.filter(isUnderWay);
    const queued = live.some(isQueuedHere) ? board.queue.waiting.length : 0;
    return html`${running.length > 1 ? this.renderDropdown(running) : running.map((run) => this.renderRun(run))}
    ${queued > 0 ? html`<a class="queue cut" href=${this.client.router.href({ page: 'runs' })}>${queued} queued · ${slotsText(board.queue)}</a>` : nothing}`;
  }

  private renderDropdown(running: RunSummary[]) {
    const failing = running.filter(({ id }) => this.client.feed.board?.progress[id]?.tone === 'failed').length;
    return dropdown(
      'Running',
      html`${running.length} running ${failing > 0 ? html`<span class="toned fail">${failing} failing</span>` : nothing}`,
      repeat(
        running,
        ({ id }) => id,
        (run) => this.renderRun(run, run.checkout?.branch ?? run.checkout?.repository),
      ),
    );
  }

  private renderRun({ id, suite, status }: RunSummary, branch?: string) {
    const { feed, router } = this.client;
    const progress = feed.board?.progress[id];
    return html`<div class="run">
      <a class="cut" href=${router.href({ page: 'run', run: id, choice: {} })}
        >${[suite, branch, status === 'paused' && 'paused', progress && doneText(progress)].filter(Boolean).join(' · ')}</a
      >
      ${progress && progressBar(progress)}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-status-strip': StatusStrip;
  }
}
