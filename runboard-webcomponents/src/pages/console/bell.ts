import { html, type ReactiveControllerHost } from 'lit';
import type { ConsoleClient } from '../../client/console-client';
import { notifyChoice } from '../../client/notify-choice';
import { icon } from '../../elements/shared/icons';

/** Stands in for the notifications until there is one, the reader asks for them, or the browser is to tell them. */
export class Bell {
  private since: number | undefined;
  private asked = false;
  private code: 'unasked' | 'loading' | 'loaded' = 'unasked';

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Call it with each board, as a hidden tab draws no frame. */
  follow({ feed: { board }, api }: ConsoleClient): void {
    if (!board) return;
    const latest = board.notified ?? 0;
    this.since ??= latest;
    if (this.code !== 'unasked') return;
    if (!this.asked && latest <= this.since && notifyChoice(api.mount).get() !== 'true') return;
    this.code = 'loading';
    import('../notifications/notifications').then(
      () => {
        this.code = 'loaded';
        this.host.requestUpdate();
      },
      () => (this.code = 'unasked'),
    );
  }

  render(client: ConsoleClient) {
    if (this.code === 'loaded')
      return html`<rb-notifications .client=${client} .since=${this.since} .asked=${this.asked}></rb-notifications>`;
    const ask = () => {
      this.asked = true;
      this.follow(client);
    };
    return html`<button class="tool" aria-label="Notifications" title="Notifications" @click=${ask}>
      ${icon('bell')}
    </button>`;
  }
}
