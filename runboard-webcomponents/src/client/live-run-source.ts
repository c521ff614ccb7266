import type { Changes, SourceName } from '../generated/records';
import { loadMissingChunks } from '../model/load-outline';
import type { RunControls, RunSource } from '../model/run-source';
import { RunStore } from '../model/run-store';
import type { ConsoleClient } from './console-client';
import { LiveDebugControls } from './live-debug-controls';
import { LiveRerun } from './live-rerun';
import { StandingQuestion } from './standing-question';

/** A page that follows a fast suite passes through many tests a second, and each would cost a new stream. */
const GLANCE_MILLIS = 250;

/** A store that also learns the time: what a run has reported is past, whatever the browser's clock says. */
class LiveStore extends RunStore {
  /** The least that the run's clock is ahead of the browser's. */
  lead = -Infinity;

  override apply(changes: Changes): void {
    const now = Date.now();
    for (const entity of [changes.summary, ...changes.entities]) {
      const time = 'startedAt' in entity ? (entity.endedAt ?? entity.startedAt) : undefined;
      if (time !== undefined) this.lead = Math.max(this.lead, time - now);
    }
    super.apply(changes);
  }

  /** For an answer that the stream may have overtaken, whose summary must not take the run back. */
  applyLate(changes: Changes): void {
    const overtaken = (this.outline.cursor ?? 0) >= changes.cursor;
    this.apply({ ...changes, summary: (overtaken && this.summary) || changes.summary });
  }
}

/** A run on the server: its outline comes in chunks, and the tab's feed keeps it current from the first one on. */
export class LiveRunSource implements RunSource {
  readonly store = new LiveStore();
  readonly controls: RunControls;
  readonly rerun: LiveRerun;
  private readonly bindings = new StandingQuestion(
    (subject: { run: string; test: number }, signal) => this.client.api.slicesOf(subject, signal),
    () => this.store.refresh(),
  );
  private subscriptions: (() => void)[] = [];
  private loading: AbortController | undefined;
  private opening: AbortController | undefined;
  private following = false;
  private glance: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly client: ConsoleClient,
    readonly id: string,
  ) {
    const rerun = (this.rerun = new LiveRerun(client, id, this.store));
    this.controls = {
      get refusal() {
        return client.refusal;
      },
      get endsWithPage() {
        return client.presence.owns(id);
      },
      get keepRunning() {
        return client.keepRunning;
      },
      set keepRunning(keep) {
        client.keepRunning = keep;
      },
      get rerun() {
        return rerun.current;
      },
      cancel: () => client.api.cancel(id),
      keep: () => client.keep(id),
      debug: new LiveDebugControls(client, id, this.store),
    };
  }

  get slices() {
    const bound = this.bindings.current?.slices ?? [];
    const several = new Set(bound.map(({ model }) => model)).size > 1;
    return bound.map(({ model, slice, specification }) => ({
      name: several ? `${model} › ${slice}` : slice,
      href: this.client.router.href({ page: 'event-model', model, run: this.id, slice, spec: specification }),
    }));
  }

  get runnerLink() {
    const runner = this.store.summary?.runner?.id;
    return runner && this.client.router.href({ page: 'runner', runner });
  }

  /** @param begun may open a test once the outline has begun, which is then asked for before anything is drawn */
  connect(begun?: () => void): void {
    this.subscriptions = [
      this.client.subscribe(() => {
        this.askForSlices();
        this.store.refresh();
      }),
      this.store.subscribe(() => this.rerun.refresh()),
    ];
    this.loading?.abort();
    this.loading = new AbortController();
    void this.load(this.loading.signal, begun);
  }

  disconnect(): void {
    for (const unsubscribe of this.subscriptions.splice(0)) unsubscribe();
    this.rerun.stop();
    this.loading?.abort();
    this.following = false;
    this.stopOpening();
    this.bindings.ask(undefined);
    this.client.feed.unwatch(this);
  }

  openTest(test: number | undefined): void {
    if (!this.store.open(test)) return;
    this.askForSlices();
    if (!this.following) return;
    this.stopOpening();
    const { summary, outline } = this.store;
    if (summary?.catalogued || outline.tests.get(test)?.outcome !== 'running') void this.follow();
    else this.glance = setTimeout(() => void this.follow(), GLANCE_MILLIS);
  }

  images(signal: AbortSignal) {
    return this.client.api.images(this.id, signal);
  }

  attachmentUrl(file: string): string {
    return this.client.api.attachmentOf(this.id, file);
  }

  readonly readEvents = (test: number, after: number, signal: AbortSignal) =>
    this.client.api.events(this.id, { test, after }, signal);

  sourceFile(name: SourceName) {
    return this.client.api.sourceFile(this.id, name);
  }

  now(): number {
    return Math.max(this.client.api.clock.now(), Date.now() + this.store.lead);
  }

  private async load(signal: AbortSignal, begun?: () => void): Promise<void> {
    const read = (chunk: number) => this.client.api.outline(this.id, chunk, signal);
    try {
      if (!this.store.outline.loaded) {
        const first = await read(0);
        signal.throwIfAborted();
        this.store.begin(first);
        begun?.();
      }
      await Promise.all([this.follow(), loadMissingChunks(this.store, read, signal)]);
    } catch {
      if (signal.aborted) return;
      // With no cursor the feed gets the whole outline as changes. It also retries, and says what is wrong.
      this.loading?.abort();
      this.store.outline.cursor = undefined;
      this.following = true;
      this.client.feed.watch(this);
    }
  }

  private askForSlices(): void {
    const { board, problem } = this.client.feed;
    const test = this.store.detail?.test;
    this.bindings.ask(board?.models && test !== undefined ? { run: this.id, test } : undefined, [
      board?.models,
      problem,
    ]);
  }

  /**
   * Has the feed follow the run with its open test. The test is read first, by a request: that leaves at once, whereas
   * a browser opens a stream only after drawing, and the old stream brings the run's news for as long as it takes.
   */
  private async follow(): Promise<void> {
    this.following = true;
    this.stopOpening();
    const { store, client } = this;
    const { detail } = store;
    if (detail) {
      const { signal } = (this.opening = new AbortController());
      const changes = await client.api.detail(this.id, detail.test, signal).catch(() => undefined);
      if (signal.aborted) return;
      // Without an answer the feed asks from the start, as the old stream may have sent only a part of this test.
      if (changes) store.applyLate(changes);
      else detail.cursor = undefined;
    }
    client.feed.watch(this);
  }

  private stopOpening(): void {
    clearTimeout(this.glance);
    this.opening?.abort();
  }
}
