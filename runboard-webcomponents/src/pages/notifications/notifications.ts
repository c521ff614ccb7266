import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { NotificationFeed } from '../../client/notification-feed';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { icon, statusIcon } from '../../elements/shared/icons';
import type { Notification } from '../../generated/records';
import { formatMoment } from '../../view/format';
import { fold, lookOfNews, newsText, type News } from '../../view/news';
import { ClientElement } from '../shared/client-element';
import { place } from '../shared/dropdown';
import { BrowserNotifier } from './browser-notifier';
import { routeOfNews } from './news-route';
import { styles } from './notifications.styles';

const MOST = { lines: 30, toasts: 3 };
const TOAST_MILLIS = 8000;

/** The header's bell, the list below it, and toasts for what has just happened. */
@customElement('rb-notifications')
export class Notifications extends ClientElement {
  static override styles = [baseStyles, styles];

  /** The board's cursor when the page opened. Nothing before it is told. */
  @property({ type: Number }) since = 0;
  /** Whether the list starts open, because a click on the bell is what fetched this element. */
  @property({ type: Boolean }) asked = false;

  @state() private lines: News[] = [];
  @state() private toasts: News[] = [];
  @state() private spoken = '';
  @state() private incomplete = false;

  private feed: NotificationFeed | undefined;
  private browser: BrowserNotifier | undefined;
  private fading: ReturnType<typeof setTimeout> | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    const feed = (this.feed ??= new NotificationFeed(this.client, this.since, this.receive));
    this.browser ??= new BrowserNotifier(this.client, () => feed.cursor);
    feed.start();
    this.browser.start();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.feed?.stop();
    this.browser?.stop();
    clearTimeout(this.fading);
  }

  private get list() {
    return this.renderRoot.querySelector<HTMLElement>('[popover]');
  }

  private get bell() {
    return this.renderRoot.querySelector('button');
  }

  protected override firstUpdated(): void {
    if (!this.asked || !this.isConnected) return;
    this.bell?.focus();
    this.bell?.click();
  }

  protected override render() {
    const unread = this.lines.filter((line) => line.unread).length;
    const name = unread > 0 ? `Notifications, ${unread} new` : 'Notifications';
    return html`<button class="tool" popovertarget="list" aria-label=${name} title=${name}>
        ${icon('bell')}${unread > 0 ? html`<span class="count">${unread}</span>` : nothing}
      </button>
      <div
        id="list"
        class="card"
        popover
        role="group"
        aria-label="Notifications"
        @beforetoggle=${place}
        @toggle=${this.onToggle}
      >
        ${this.renderLines()}
        <div class="choice">${this.renderChoice()}</div>
      </div>
      <p class="unseen" aria-live="polite">${this.spoken}</p>
      ${this.renderToasts()}`;
  }

  private renderLines() {
    if (this.lines.length === 0) return html`<p class="muted">Runs that end while this page is open appear here.</p>`;
    const now = this.client.api.clock.now();
    return html`<ul>
        ${this.repeatLines(
          this.lines,
          (line) => html`<li>${this.renderLine(line)} <span class="time">${formatMoment(line.at, now)}</span></li>`,
        )}
      </ul>
      ${this.incomplete ? html`<p class="muted">More happened than the board keeps news of. See History.</p>` : nothing}`;
  }

  private renderToasts() {
    if (this.toasts.length === 0) return nothing;
    return html`<ul class="toasts ${this.client.router.embedded ? 'embedded' : ''}" aria-label="Latest news">
      ${this.repeatLines(
        this.toasts,
        (line) =>
          html`<li class="card">
            ${this.renderLine(line)}
            <button class="tool" aria-label="Dismiss" @click=${() => this.dismiss(line)}>${icon('cross')}</button>
          </li>`,
      )}
    </ul>`;
  }

  private repeatLines(lines: News[], draw: (line: News) => unknown) {
    return repeat(lines, (line) => line, draw);
  }

  private renderLine(line: News) {
    const { title, detail } = newsText(line);
    return html`${statusIcon(lookOfNews(line), false)}
      <div>
        <a class="cut" href=${this.client.router.href(routeOfNews(line))} title=${title} @click=${() => this.read(line)}
          >${title}</a
        >
        <p class="muted cut" title=${detail}>${detail}</p>
      </div>`;
  }

  private renderChoice() {
    const choice = this.browser?.choice;
    if (choice === 'unavailable')
      return html`<p class="muted">For the browser to notify you, it needs https or localhost.</p>`;
    if (choice === 'blocked')
      return html`<p class="muted">The browser blocks this site’s notifications. See its site settings.</p>`;
    return html`<label class="option">
      <input type="checkbox" .checked=${choice === 'on'} @change=${this.choose} />
      Notify me while this page is out of view
    </label>`;
  }

  private async choose({ target }: Event): Promise<void> {
    const box = target as HTMLInputElement;
    await this.browser?.choose(box.checked);
    box.checked = this.browser?.choice === 'on';
    this.requestUpdate();
  }

  /** A line that grows makes a toast again only if it has come to look worse. */
  private readonly receive = (notifications: Notification[], incomplete: boolean): void => {
    const before = new Map(this.lines.map((line) => [line, lookOfNews(line)]));
    const all = fold(this.lines, notifications, this.client.api.clock.now());
    const fresh = all.filter((line) => before.get(line) !== lookOfNews(line));
    this.lines = all.slice(0, MOST.lines);
    this.incomplete ||= incomplete;
    this.browser?.markSeen();
    if (fresh.length === 0) return;
    this.spoken = fresh.map((line) => Object.values(newsText(line)).join('. ')).join(' ');
    if (this.list?.matches(':popover-open')) return;
    this.toasts = [...new Set([...this.toasts, ...fresh.reverse()])].slice(-MOST.toasts);
    this.fadeLater();
  };

  private fadeLater(): void {
    clearTimeout(this.fading);
    this.fading = setTimeout(() => {
      if (document.hidden || this.renderRoot.querySelector('.toasts:is(:hover, :focus-within)')) this.fadeLater();
      else this.toasts = [];
    }, TOAST_MILLIS);
  }

  private dismiss(line: News): void {
    this.toasts = this.toasts.filter((each) => each !== line);
    this.bell?.focus({ preventScroll: true });
  }

  private read(line: News): void {
    line.unread = false;
    this.toasts = this.toasts.filter((each) => each !== line);
    this.list?.hidePopover();
  }

  private onToggle(event: ToggleEvent): void {
    place(event);
    for (const line of this.lines) line.unread = false;
    this.toasts = [];
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-notifications': Notifications;
  }
}
