import type { Session } from '../generated/records';
import { Observable } from '../model/observable';
import { ApiError } from './api-error';
import { withQuery, type Query } from './query';
import { ServerClock } from './server-clock';

/** Requests below one mount, within the reader's session. It notifies when the session, or the lack of one, changes. */
export class Transport extends Observable {
  readonly clock = new ServerClock();
  session: Session | undefined;
  /** Why the reader is not let in, or no longer is. */
  lockout: ApiError | undefined;

  private renewal: Promise<void> | undefined;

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

  async get<T>(path: string, query: Query = {}, signal?: AbortSignal): Promise<T> {
    const response = await this.send(this.url(path, query), { signal, headers: { Accept: 'application/json' } });
    // The connection can break after the headers, as that of a held poll does when the application stops.
    return response.json().catch(unreachable) as Promise<T>;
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

  post(path: string, body: object, keepalive = false): Promise<Response> {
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

  protected async send(url: string, init: RequestInit): Promise<Response> {
    const askedAt = Date.now();
    const response = await fetch(url, { ...init, redirect: 'manual', cache: 'no-store' }).catch(unreachable);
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

function unreachable(): never {
  throw ApiError.unreachable();
}
