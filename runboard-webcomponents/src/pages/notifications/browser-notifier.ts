import type { ConsoleClient } from '../../client/console-client';
import { notifyChoice } from '../../client/notify-choice';
import type { NotificationPage } from '../../generated/records';
import { Remembered } from '../../model/remembered';
import { fold, newsText, type News } from '../../view/news';
import { routeOfNews } from './news-route';

const POLL_MILLIS = 10_000;

type BrowserChoice = 'unavailable' | 'blocked' | 'off' | 'on';

/**
 * Has the browser tell the news while the page is not in view. A hidden tab has no stream, so it asks now and then.
 * The tabs of a board share how far the reader has been told, and take turns.
 */
export class BrowserNotifier {
  private readonly wanted: Remembered;
  private readonly told: Remembered;
  private lines: News[] = [];
  private timer: ReturnType<typeof setInterval> | undefined;

  /** @param seen the cursor of what this tab has shown */
  constructor(
    private readonly client: ConsoleClient,
    private readonly seen: () => number,
  ) {
    this.wanted = notifyChoice(client.api.mount);
    this.told = new Remembered('localStorage', `runboard:told:${client.api.mount.pathname}`);
  }

  get choice(): BrowserChoice {
    if (!isSecureContext || !('Notification' in window) || !('locks' in navigator)) return 'unavailable';
    if (Notification.permission === 'denied') return 'blocked';
    return Notification.permission === 'granted' && this.wanted.get() === 'true' ? 'on' : 'off';
  }

  /** Call it from a click, as it may ask for permission. */
  async choose(on: boolean): Promise<void> {
    this.wanted.set(String(on && (await Notification.requestPermission()) === 'granted'));
  }

  start(): void {
    document.addEventListener('visibilitychange', this.followView);
    this.followView();
  }

  stop(): void {
    document.removeEventListener('visibilitychange', this.followView);
    clearInterval(this.timer);
  }

  /** What a tab in view has shown, no other need tell. */
  markSeen(): void {
    if (!document.hidden && this.choice === 'on') this.told.set(String(this.cursor));
  }

  private get cursor(): number {
    return Math.max(this.seen(), Number(this.told.get()) || 0);
  }

  private readonly followView = (): void => {
    clearInterval(this.timer);
    this.lines = [];
    if (!document.hidden) return;
    this.timer = setInterval(this.check, POLL_MILLIS);
    this.check();
  };

  private readonly check = (): void => {
    const { api } = this.client;
    if (this.choice !== 'on' || api.lockout) return;
    navigator.locks
      .request(`runboard:notify:${api.mount.pathname}`, { ifAvailable: true }, (lock) => lock && this.tell())
      // The next turn asks from the same cursor.
      .catch(() => undefined);
  };

  private async tell(): Promise<void> {
    const after = this.cursor;
    const patience = AbortSignal.timeout(POLL_MILLIS);
    const page = await this.client.api.get<NotificationPage>('api/notifications', { after }, patience);
    if (!document.hidden || this.cursor !== after) return;
    this.told.set(String(page.cursor));
    const before = new Map(this.lines.map((line) => [line, line.total]));
    this.lines = fold(this.lines, page.notifications, Date.now()).slice(0, 50);
    for (const line of this.lines) if (line.total !== before.get(line)) this.show(line);
  }

  /** One with the tag of an earlier one takes its place, and makes no sound. */
  private show(line: News): void {
    const { api, router } = this.client;
    const { title, detail } = newsText(line);
    const shown = new Notification(title, { body: detail, tag: `${api.mount.pathname} ${line.key}` });
    shown.addEventListener('click', () => {
      window.focus();
      router.go(routeOfNews(line));
      shown.close();
    });
  }
}
