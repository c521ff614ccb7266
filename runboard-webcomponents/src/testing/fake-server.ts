import { vi } from 'vitest';
import type { Board, BoardNews, Changes, Session } from '../generated/records';
import { board } from './records';
import { scheduleListing } from './schedules';

export const MOUNT = new URL('/shop/test-runs/', location.href);

interface SeenRequest {
  /** Such as "GET api/news". */
  route: string;
  query: Record<string, string>;
  headers: Headers;
  body: unknown;
}

export class FakeStream extends EventTarget {
  readonly query: Record<string, string>;
  closed = false;

  constructor(url: string) {
    super();
    this.query = Object.fromEntries(new URL(url).searchParams);
  }

  send(name: string, data: unknown): void {
    if (!this.closed) this.dispatchEvent(new MessageEvent(name, { data: JSON.stringify(data) }));
  }

  fail(): void {
    this.dispatchEvent(new Event('error'));
  }

  close(): void {
    this.closed = true;
  }
}

export function problem(status: number, detail: string, signIn?: string): Response {
  const headers = { 'Content-Type': 'application/problem+json' };
  return new Response(JSON.stringify({ title: 'Problem', status, detail, signIn }), { status, headers });
}

/** The answer to a poll that was not held. */
export function news(board: Board | undefined, ...changes: Changes[]): BoardNews {
  return { board, boardTag: 'tag', changes, holds: false };
}

/** Stands in for the network: `fetch` and `EventSource`. The browser tests of the examples use the real server. */
export class FakeServer {
  readonly requests: SeenRequest[] = [];
  readonly streams: FakeStream[] = [];
  /** Called with each new stream. */
  onStream: ((stream: FakeStream) => void) | undefined;
  session: Session = { application: 'bank', environment: 'test', standalone: false, rights: ['view', 'run'] };
  down = false;

  private readonly routes = new Map<string, (request: SeenRequest) => unknown>();

  constructor() {
    this.on('GET api/session', () => this.session);
    this.on('GET api/news', ({ query }) => (query.run ? problem(404, `There is no run ${query.run}.`) : news(board())));
    this.on('GET api/schedules', () => scheduleListing([], 0));
    this.on('GET api/last-runs', () => ({ results: [], more: false }));
    vi.stubGlobal('fetch', (url: string, init: RequestInit) => this.answer(new URL(url), init));
    const opened = (stream: FakeStream) => {
      this.streams.push(stream);
      queueMicrotask(() => this.onStream?.(stream));
    };
    vi.stubGlobal(
      'EventSource',
      class extends FakeStream {
        constructor(url: string) {
          super(url);
          opened(this);
        }
      },
    );
  }

  /** The handler gives a Response, a body to send as JSON, or nothing for 204; or a promise of one of those. */
  on(route: string, handler: (request: SeenRequest) => unknown): void {
    this.routes.set(route, handler);
  }

  seen(route: string): SeenRequest[] {
    return this.requests.filter((request) => request.route === route);
  }

  get openStreams(): FakeStream[] {
    return this.streams.filter(({ closed }) => !closed);
  }

  private async answer(url: URL, init: RequestInit): Promise<Response> {
    if (this.down) throw new TypeError('Failed to fetch');
    const request = {
      route: `${init.method ?? 'GET'} ${url.pathname.replace(MOUNT.pathname, '')}`,
      query: Object.fromEntries(url.searchParams),
      headers: new Headers(init.headers),
      body: typeof init.body === 'string' ? (JSON.parse(init.body) as unknown) : undefined,
    };
    this.requests.push(request);
    const handler = this.routes.get(request.route);
    const result = handler ? handler(request) : problem(404, `Nothing is at ${request.route}.`);
    const body: unknown = result instanceof Promise ? await result : result;
    if (body instanceof Response) return body;
    return body === undefined ? new Response(null, { status: 204 }) : Response.json(body);
  }
}

export function setHidden(hidden: boolean): void {
  vi.spyOn(document, 'hidden', 'get').mockReturnValue(hidden);
  document.dispatchEvent(new Event('visibilitychange'));
}
