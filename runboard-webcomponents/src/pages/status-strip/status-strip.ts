import { css, html, nothing } from 'lit';
import type { Connection } from '../../client/feed';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { progressBar, progressText } from '../../elements/shared/messages';
import type { RunSummary } from '../../generated/records';
import { counted } from '../../view/format';
import type { Tone } from '../../view/status';
import { ClientElement } from '../shared/client-element';

const MOST_RUNS = 3;
const CONNECTIONS: Record<Connection, { tone: Tone; meaning: string }> = {
  connecting: { tone: 'quiet', meaning: 'Waiting for the application.' },
  live: { tone: 'pass', meaning: 'Changes arrive as they happen.' },
  polling: { tone: 'warn', meaning: 'The event stream does not get through, so the page asks for changes.' },
  disconnected: { tone: 'fail', meaning: 'The application does not answer. The page keeps trying.' },
};

/** What is running and queued, and how the page hears of it. */
@customElement('rb-status-strip')
export class StatusStrip extends ClientElement {
  static override styles = [
    baseStyles,
    css`
      :host {
        display: flex;
        align-items: center;
        gap: 18px;
        height: 30px;
        color: var(--_muted);
        font-size: var(--_small);
        white-space: nowrap;
      }

      .run,
      .connection {
        display: flex;
        align-items: center;
        gap: 8px;
      }

      .run {
        min-width: 0;
      }

      .run a {
        color: inherit;
        font-variant-numeric: tabular-nums;
      }

      .progress {
        flex: 0 1 90px;
        width: 90px;
      }

      .connection::before {
        content: '';
        width: 8px;
        height: 8px;
        border-radius: 50%;
        background: var(--_tone);
      }
    `,
  ];

  protected override render() {
    const { board, connection } = this.client.feed;
    const running = board?.runs.filter(({ status }) => status === 'running') ?? [];
    const queued = board?.runs.filter(({ status }) => status === 'queued').length ?? 0;
    const notices = board?.notices.length ?? 0;
    const { tone, meaning } = CONNECTIONS[connection];
    return html`${running.slice(0, MOST_RUNS).map((run) => this.renderRun(run))}
      ${running.length > MOST_RUNS ? html`<span>${running.length - MOST_RUNS} more running</span>` : nothing}
      ${queued > 0 ? html`<span>${queued} queued</span>` : nothing}
      ${board && running.length + queued === 0 ? html`<span>Nothing is running</span>` : nothing}
      ${notices > 0 ? html`<a class="toned warn" href=${this.client.router.href({ page: 'runs' })}>${counted(notices, 'notice')}</a>` : nothing}
      <span class="connection push ${tone}" role="status" aria-label="Connection" title=${meaning}
        >${connection}</span
      >`;
  }

  private renderRun({ id, suite, counts }: RunSummary) {
    return html`<div class="run">
      <a class="cut" href=${this.client.router.href({ page: 'run', run: id, choice: {} })}
        >${suite} ${progressText(counts)}</a
      >
      ${progressBar(counts)}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-status-strip': StatusStrip;
  }
}
