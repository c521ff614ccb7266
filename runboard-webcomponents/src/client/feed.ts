import type { Board } from '../generated/records';
import { Observable } from '../model/observable';
import { isLive, type RunStore } from '../model/run-store';
import type { Api } from './api';
import { ApiError, messageOf } from './api-error';
import { openStream } from './event-stream';

export type Connection = 'connecting' | 'live' | 'polling' | 'disconnected';

interface WatchedRun {
  readonly id: string;
  readonly store: RunStore;
}

const POLL_MILLIS = { live: 100, idle: 3000 };
const STREAM_RETRY_MILLIS = { least: 250, most: 30_000 };

/** Keeps the board and one run current: over one stream where that works, and by polling where it does not. */
export class Feed extends Observable {
  board: Board | undefined;
  connection: Connection = 'connecting';
  /** Why it is disconnected. */
  problem: string | undefined;

  private run: WatchedRun | undefined;
  private started = false;
  private closeStream: (() => void) | undefined;
  private streamRetry: ReturnType<typeof setTimeout> | undefined;
  /** Grows while the stream does not work. */
  private streamPause = STREAM_RETRY_MILLIS.least;
  private polling: AbortController | undefined;

  constructor(private readonly api: Api) {
    super();
  }

  start(): void {
    if (this.started) return;
    this.started = true;
    document.addEventListener('visibilitychange', this.reconnect);
    this.reconnect();
  }

  stop(): void {
    this.started = false;
    document.removeEventListener('visibilitychange', this.reconnect);
    this.reconnect();
  }

  /** Call again when the store opens another test. */
  watch(run: WatchedRun | undefined): void {
    // A stream that was refused over an unknown run says nothing about the next one.
    const streamless = this.polling !== undefined && this.run?.store.problem === undefined;
    this.run = run;
    if (streamless) {
      // Where the stream does not work, waiting for it again would delay every click.
      this.retryStreamIn(this.streamPause);
      void this.poll();
    } else {
      this.reconnect();
    }
  }

  unwatch(run: WatchedRun): void {
    if (this.run === run) this.watch(undefined);
  }

  /** A browser has six connections for a host, so a hidden tab holds none. */
  private readonly reconnect = (): void => {
    this.stopStream();
    this.stopPolling();
    if (this.started && !document.hidden) this.stream();
  };

  private stream(): void {
    this.stopStream();
    const store = this.run?.store;
    const cursors = { after: store?.outline.cursor, test: store?.detail?.test, testAfter: store?.detail?.cursor };
    this.closeStream = openStream(this.api.url('api/stream', { run: this.run?.id, ...cursors }), {
      flowing: () => {
        this.stopPolling();
        this.streamPause = STREAM_RETRY_MILLIS.least;
        this.report('live');
      },
      board: (board) => {
        this.board = board;
        this.notify();
      },
      changes: (changes) => store?.apply(changes),
      ended: (flowed) => {
        const { least, most } = STREAM_RETRY_MILLIS;
        this.streamPause = flowed ? least : Math.min(most, 4 * this.streamPause);
        this.retryStreamIn(this.streamPause);
        if (!flowed && !this.polling) void this.poll();
      },
    });
  }

  private retryStreamIn(millis: number): void {
    this.stopStream();
    this.streamRetry = setTimeout(() => this.stream(), millis);
  }

  private stopStream(): void {
    clearTimeout(this.streamRetry);
    this.closeStream?.();
    this.closeStream = undefined;
  }

  private async poll(): Promise<void> {
    this.stopPolling();
    const { signal } = (this.polling = new AbortController());
    const stopped = () => signal.aborted;
    while (!stopped()) {
      try {
        const [board] = await Promise.all([this.api.board(signal), this.run && this.catchUp(this.run, signal)]);
        if (stopped()) return;
        if (this.connection === 'disconnected') this.retryStreamIn(0);
        this.board = board;
        this.report('polling');
      } catch (error) {
        if (stopped()) return;
        this.report('disconnected', messageOf(error));
      }
      const busy = this.connection === 'polling' && this.board?.runs.some(isLive);
      await new Promise((resolve) => setTimeout(resolve, busy ? POLL_MILLIS.live : POLL_MILLIS.idle));
    }
  }

  private async catchUp({ id, store }: WatchedRun, signal: AbortSignal): Promise<void> {
    const pages = async (test: number | undefined, after: number | undefined) => {
      for (let more = true; more;) {
        const changes = await this.api.changes(id, { test, after }, signal);
        signal.throwIfAborted();
        store.apply(changes);
        ({ more, cursor: after } = changes);
      }
    };
    try {
      await pages(undefined, store.outline.cursor);
      if (store.detail) await pages(store.detail.test, store.detail.cursor);
    } catch (error) {
      if (!(error instanceof ApiError) || error.status === 0) throw error;
      store.fail(error.message);
    }
  }

  private stopPolling(): void {
    this.polling?.abort();
    this.polling = undefined;
  }

  private report(connection: Connection, problem?: string): void {
    this.connection = connection;
    this.problem = problem;
    this.notify();
  }
}
