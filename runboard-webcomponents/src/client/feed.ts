import type { Board, BoardNews } from '../generated/records';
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

/** How far a viewer has come, as the stream and the poll take it. */
type Place = Partial<{ run: string } & Record<'after' | 'test' | 'testAfter', number>>;

/** The least time from one poll's start to the next: where the server holds them until there is news, and where not. */
const POLL_MILLIS = { held: 33, live: 50, idle: 3000 };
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
    this.closeStream = openStream(this.api.url('api/stream', placeIn(this.run)), {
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
    let board: string | undefined;
    while (!stopped()) {
      const askedAt = performance.now();
      let pace = POLL_MILLIS.idle;
      try {
        const news = await this.ask(placeIn(this.run), board, signal);
        if (stopped()) return;
        if (this.connection === 'disconnected') this.retryStreamIn(0);
        board = news.boardTag;
        this.board = news.board ?? this.board;
        for (const changes of news.changes) this.run?.store.apply(changes);
        this.report('polling');
        if (news.changes.some(({ more }) => more)) continue;
        if (news.holds) pace = POLL_MILLIS.held;
        else if (this.board?.runs.some(isLive)) pace = POLL_MILLIS.live;
      } catch (error) {
        if (stopped()) return;
        // With no tag, the next poll is answered at once.
        board = undefined;
        this.report('disconnected', messageOf(error));
      }
      const rest = askedAt + pace - performance.now();
      // Even the shortest timer would wait for the frame that draws the news.
      if (rest > 0) await new Promise((resolve) => setTimeout(resolve, rest));
    }
  }

  /** A refusal is the run's problem if less can still be had: its outline without the test, or the board alone. */
  private async ask(place: Place, board: string | undefined, signal: AbortSignal): Promise<BoardNews> {
    const store = this.run?.store;
    try {
      return await this.api.news({ ...place, board }, signal);
    } catch (error) {
      if (!place.run || !(error instanceof ApiError) || error.status === 0) throw error;
      store?.fail(error.message);
      return this.ask(place.test === undefined ? {} : { run: place.run, after: place.after }, board, signal);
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

function placeIn(run: WatchedRun | undefined): Place {
  const { outline, detail } = run?.store ?? {};
  return { run: run?.id, after: outline?.cursor, test: detail?.test, testAfter: detail?.cursor };
}
