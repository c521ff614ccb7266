import type {
  Board,
  BrowserFile,
  BrowserOrders,
  BrowserReport,
  CatalogListing,
  CollectionRuns,
  Changes,
  Coverage,
  DebugCommand,
  EventPage,
  JudgeAnswer,
  JudgeRequest,
  MergedModel,
  ModelList,
  OutlineChunk,
  PassedOver,
  Presence,
  RerunOffer,
  RunImages,
  RunSummary,
  Session,
  SignIn,
  SliceTouches,
  SlicesOfTest,
  SourceFile,
  SourceName,
  StartRequest,
  StartedRun,
  Stopped,
  StopRequest,
} from '../generated/records';
import { Observable } from '../model/observable';
import { ApiError } from './api-error';
import { ServerClock } from './server-clock';
import { withQuery, type Query } from './query';
import type { Upload } from './result-upload';

export type Imported = RunSummary & { passedOver: PassedOver[] };

export type QueueStop = 'clear-pending' | 'kill-active' | 'stop-all';

/** The HTTP API below one mount. It notifies when the session, or the lack of one, changes. */
export class Api extends Observable {
  readonly clock = new ServerClock();
  session: Session | undefined;
  /** Why the reader is not let in, or no longer is. */
  lockout: ApiError | undefined;

  private renewal: Promise<void> | undefined;
  private early: { run: string; chunk: Promise<OutlineChunk> } | undefined;

  /** @param mount ends with a slash */
  constructor(readonly mount: URL) {
    super();
  }

  url(path: string, query: Query = {}): string {
    return new URL(withQuery(path, query), this.mount).href;
  }

  /** Sets `session` or `lockout`. */
  async openSession(): Promise<void> {
    try {
      this.session = await this.get<Session>('api/session');
      this.lockout = undefined;
    } catch (error) {
      this.lockout = error instanceof ApiError ? error : ApiError.unreachable();
    }
    this.notify();
  }

  /** Asks afresh, since a host changes its token when somebody signs in, as a browser scenario may. */
  async currentCsrfHeaders(): Promise<Record<string, string>> {
    if (this.session?.csrfToken) await this.renewSession();
    return this.csrfHeaders();
  }

  async signIn(body: SignIn): Promise<void> {
    this.early = undefined;
    await this.post('sign-in', body);
    await this.openSession();
  }

  board(signal?: AbortSignal): Promise<Board> {
    return this.get('api/board', {}, signal);
  }

  catalog(signal?: AbortSignal): Promise<CatalogListing> {
    return this.get('api/catalog', {}, signal);
  }

  collectionRuns(signal?: AbortSignal): Promise<CollectionRuns> {
    return this.get('api/collection-runs', {}, signal);
  }

  changes(run: string, query: { after?: number; test?: number }, signal?: AbortSignal): Promise<Changes> {
    return this.get(runPath(run, 'changes'), query, signal);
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

  /** Asks for a run's first chunk beside the session, where its page would ask only after that. */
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

  /** Undefined once the run is over. */
  async browser(run: string, report: BrowserReport): Promise<BrowserOrders | undefined> {
    const response = await this.post(runPath(run, 'browser'), report);
    return response.status === 204 ? undefined : ((await response.json()) as BrowserOrders);
  }

  async attachFromPage(run: string, file: BrowserFile): Promise<void> {
    await this.post(runPath(run, 'browser/attachments'), file);
  }

  async judge(run: string, request: JudgeRequest): Promise<JudgeAnswer> {
    return (await (await this.post(runPath(run, 'browser/judge'), request)).json()) as JudgeAnswer;
  }

  images(run: string, signal?: AbortSignal): Promise<RunImages> {
    return this.get(runPath(run, 'images'), {}, signal);
  }

  models(signal?: AbortSignal): Promise<ModelList> {
    return this.get('api/event-models', {}, signal);
  }

  model(name: string, signal?: AbortSignal): Promise<MergedModel> {
    return this.get('api/event-model', { name }, signal);
  }

  /** With no run, the server chooses the newest. */
  coverage(query: { name: string; run?: string }, signal?: AbortSignal): Promise<Coverage> {
    return this.get('api/event-model/coverage', query, signal);
  }

  touches(query: { name: string; slice: string; run: string }, signal?: AbortSignal): Promise<SliceTouches> {
    return this.get('api/event-model/touches', query, signal);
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

  async removeSource(name: string, source: string): Promise<void> {
    await this.change('DELETE', withQuery('api/event-model', { name, source }));
  }

  /** Each run has its own address for modules, so the browser cannot reuse those of an earlier build. */
  modulesOf(run: string): string {
    return this.url(runPath(run, 'modules/'));
  }

  async get<T>(path: string, query: Query = {}, signal?: AbortSignal): Promise<T> {
    const response = await this.send(this.url(path, query), { signal, headers: { Accept: 'application/json' } });
    return (await response.json()) as T;
  }

  private csrfHeaders(): Record<string, string> {
    const { csrfHeader, csrfToken } = this.session ?? {};
    return csrfHeader && csrfToken ? { [csrfHeader]: csrfToken } : {};
  }

  /** One at a time: a host that makes its token on demand would make one for each, and keep only the last. */
  private renewSession(): Promise<void> {
    return (this.renewal ??= this.get<Session>('api/session')
      .then(
        (session) => {
          this.session = session;
        },
        (error: unknown) => {
          if (error instanceof ApiError && error.status === 403) this.lockout ??= error;
        },
      )
      .finally(() => {
        this.renewal = undefined;
        this.notify();
      }));
  }

  private post(path: string, body: object, keepalive = false): Promise<Response> {
    return this.change('POST', path, body, keepalive);
  }

  async change(method: string, path: string, body?: object, keepalive = false): Promise<Response> {
    const send = () => {
      const headers = {
        Accept: 'application/json',
        'Content-Type': body instanceof Blob ? 'application/octet-stream' : 'application/json',
        // Shows the server that this is its own page, where a proxy has changed the host's name.
        'Runboard-Page': '1',
        ...this.csrfHeaders(),
      };
      return this.send(this.url(path), {
        method,
        headers,
        body: body instanceof Blob ? body : JSON.stringify(body),
        keepalive,
      });
    };
    try {
      return await send();
    } catch (error) {
      if (!(error instanceof ApiError && error.status === 403 && this.session?.csrfToken)) throw error;
      await this.renewSession();
      if (this.lockout) throw this.lockout;
      return send();
    }
  }

  private async send(url: string, init: RequestInit): Promise<Response> {
    const askedAt = Date.now();
    const response = await fetch(url, { ...init, redirect: 'manual', cache: 'no-store' }).catch(() => {
      throw ApiError.unreachable();
    });
    this.clock.observe(response.headers.get('Date'), askedAt);
    if (response.ok && !response.headers.get('Content-Type')?.includes('html')) return response;
    const error = await ApiError.from(response);
    if (error.status === 401 && !this.lockout) {
      this.lockout = error;
      this.notify();
    }
    throw error;
  }
}

function runPath(run: string, action: string): string {
  return `api/runs/${encodeURIComponent(run)}/${action}`;
}
