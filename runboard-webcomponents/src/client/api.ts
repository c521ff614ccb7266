import type {
  BoardNews,
  CatalogListing,
  Changes,
  CollectionRuns,
  DebugCommand,
  EventPage,
  OutlineChunk,
  PassedOver,
  Presence,
  RerunOffer,
  RunImages,
  RunSummary,
  SignIn,
  SlicesOfTest,
  SourceFile,
  SourceName,
  StartRequest,
  StartedRun,
  Stopped,
  StopRequest,
} from '../generated/records';
import { ApiError } from './api-error';
import { withQuery, type Query } from './query';
import type { Upload } from './result-upload';
import { Transport } from './transport';

export type Imported = RunSummary & { passedOver: PassedOver[] };

export type QueueStop = 'clear-pending' | 'kill-active' | 'stop-all';

/** The routes of the board and its runs. Those that only one page needs have classes of their own, loaded with it. */
export class Api extends Transport {
  private early: { run: string; chunk: Promise<OutlineChunk> } | undefined;

  async signIn(body: SignIn): Promise<void> {
    this.early = undefined;
    await this.post('sign-in', body);
    await this.openSession();
  }

  catalog(signal?: AbortSignal): Promise<CatalogListing> {
    return this.get('api/catalog', {}, signal);
  }

  collectionRuns(signal?: AbortSignal): Promise<CollectionRuns> {
    return this.get('api/collection-runs', {}, signal);
  }

  /** The server may hold it until there is news. */
  news(query: Query, signal: AbortSignal): Promise<BoardNews> {
    return this.get('api/news', query, signal);
  }

  /** The first page of a test's detail. */
  detail(run: string, test: number, signal: AbortSignal): Promise<Changes> {
    return this.get(runPath(run, 'changes'), { test }, signal);
  }

  events(run: string, query: { test: number; after: number }, signal?: AbortSignal): Promise<EventPage> {
    return this.get(runPath(run, 'events'), query, signal);
  }

  /** Chunk 0 is handed out once from what {@link expectRun} asked for. */
  outline(run: string, chunk: number, signal?: AbortSignal): Promise<OutlineChunk> {
    const early = this.early;
    this.early = undefined;
    return early?.run === run && chunk === 0 ? early.chunk : this.get(runPath(run, 'outline'), { chunk }, signal);
  }

  /** Asks for a run's first chunk ahead of its page, which has to wait for the session or for the last page to go. */
  expectRun(run: string): void {
    const chunk = this.outline(run, 0);
    chunk.catch(() => undefined);
    this.early = { run, chunk };
  }

  /** As text, since whoever reads it must check it. */
  async recording(run: string, signal?: AbortSignal): Promise<string> {
    const init = { signal, headers: { Accept: 'application/json' } };
    return (await this.send(this.url(runPath(run, 'recording')), init)).text();
  }

  async start(request: StartRequest): Promise<StartedRun> {
    return (await (await this.post('api/runs', request)).json()) as StartedRun;
  }

  offer(run: string, signal?: AbortSignal): Promise<RerunOffer> {
    return this.get(runPath(run, 'offer'), {}, signal);
  }

  async importResults({ body, name }: Upload): Promise<Imported> {
    return (await (await this.post(withQuery('api/imports', { name }), body)).json()) as Imported;
  }

  async cancel(run: string): Promise<void> {
    await this.post(runPath(run, 'cancel'), {});
  }

  async debug(run: string, command: DebugCommand): Promise<void> {
    await this.post(runPath(run, 'debug'), command);
  }

  async stopQueue(stop: QueueStop, request: StopRequest): Promise<Stopped> {
    return (await (await this.post(`api/queue/${stop}`, request)).json()) as Stopped;
  }

  async eject(run: string): Promise<void> {
    await this.post(runPath(run, 'eject'), {});
  }

  attachmentOf(run: string, file: string): string {
    return this.url(runPath(run, `attachments/${encodeURIComponent(file)}`));
  }

  exportOf(run: string, format: string): string {
    return this.url(runPath(run, 'export'), { format });
  }

  async keep(run: string): Promise<void> {
    await this.post(runPath(run, 'keep'), {});
  }

  /** Whether the run still depends on its page. The request is sent before this returns, and outlives the page. */
  async presence(run: string, presence: Presence): Promise<boolean> {
    return (await this.post(runPath(run, 'presence'), presence, true)).status === 204;
  }

  images(run: string, signal?: AbortSignal): Promise<RunImages> {
    return this.get(runPath(run, 'images'), {}, signal);
  }

  slicesOf({ run, test }: { run: string; test: number }, signal?: AbortSignal): Promise<SlicesOfTest> {
    return this.get(runPath(run, 'slices'), { test }, signal);
  }

  /** Undefined if the run has not kept it. */
  sourceFile(run: string, { file, module }: SourceName): Promise<SourceFile | undefined> {
    return this.get<SourceFile>(runPath(run, 'source'), { file, module }).catch((error: unknown) => {
      if (error instanceof ApiError && error.status === 404) return undefined;
      throw error;
    });
  }
}

export function runPath(run: string, action: string): string {
  return `api/runs/${encodeURIComponent(run)}/${action}`;
}
