import type { Notification, NotificationPage } from '../generated/records';
import { RETRY_MILLIS } from './api-error';
import type { ConsoleClient } from './console-client';

/** Asks for notifications when the board says that there are new ones. Its cursor outlasts any lost connection. */
export class NotificationFeed {
  private asking = false;
  /** The latest that the board has announced and that has been asked for. */
  private answered: number;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private unsubscribe: (() => void) | undefined;

  /** @param cursor the board's when the page opened */
  constructor(
    private readonly client: ConsoleClient,
    public cursor: number,
    private readonly deliver: (notifications: Notification[], incomplete: boolean) => void,
  ) {
    this.answered = cursor;
  }

  start(): void {
    this.unsubscribe = this.client.feed.subscribe(() => void this.catchUp());
    void this.catchUp();
  }

  stop(): void {
    this.unsubscribe?.();
    this.unsubscribe = undefined;
    clearTimeout(this.retry);
    this.retry = undefined;
  }

  private async catchUp(): Promise<void> {
    const announced = this.client.feed.board?.notified ?? 0;
    if (this.asking || this.retry || !this.unsubscribe || announced <= this.answered) return;
    this.asking = true;
    try {
      const page = await this.client.api.get<NotificationPage>('api/notifications', { after: this.cursor });
      this.cursor = page.cursor;
      this.answered = Math.max(announced, page.cursor);
      this.deliver(
        page.notifications.filter(({ run }) => !this.isLookedAt(run.id)),
        page.incomplete,
      );
    } catch {
      this.retry = setTimeout(() => {
        this.retry = undefined;
        void this.catchUp();
      }, RETRY_MILLIS);
    }
    this.asking = false;
    await this.catchUp();
  }

  private isLookedAt(run: string): boolean {
    const { route } = this.client.router;
    return route.page === 'run' && route.run === run;
  }
}
