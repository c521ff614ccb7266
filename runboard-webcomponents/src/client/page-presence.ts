import type { PageState } from '../generated/records';
import { Observable } from '../model/observable';
import type { Api } from './api';
import { ApiError } from './api-error';
import { Remembered } from '../model/remembered';

const HEARTBEAT_MILLIS = 3000;

/** Tells the runs that this tab started that it is still open. The server cancels a run whose pages are all gone. */
export class PagePresence extends Observable {
  /** New with each load of the page, so that a late word from the old page cannot undo the new one's. */
  page = randomId();

  private readonly stored: Remembered;
  private readonly runs: Set<string>;
  private gone = false;
  private listening: AbortController | undefined;

  constructor(private readonly api: Api) {
    super();
    this.stored = new Remembered('sessionStorage', `runboard:${api.mount.pathname}:started`);
    this.runs = new Set(this.stored.get()?.split(' ').filter(Boolean));
  }

  start(): void {
    if (this.listening) return;
    const { signal } = (this.listening = new AbortController());
    // A hidden page repeats itself too, since an application that has restarted has forgotten it.
    const heartbeat = setInterval(() => this.announce(), HEARTBEAT_MILLIS);
    signal.addEventListener('abort', () => clearInterval(heartbeat));
    document.addEventListener('visibilitychange', () => this.announce(), { signal });
    window.addEventListener('pagehide', () => this.leave(), { signal });
    window.addEventListener('pageshow', () => this.comeBack(), { signal });
    this.announce();
  }

  stop(): void {
    this.listening?.abort();
    this.listening = undefined;
  }

  owns(run: string): boolean {
    return this.runs.has(run);
  }

  own(run: string): void {
    this.runs.add(run);
    this.save();
    // The start itself counts as "visible", which would lapse if the tab was hidden while it was under way.
    if (document.hidden) this.announce();
  }

  forget(run: string): void {
    if (this.runs.delete(run)) this.save();
  }

  private leave(): void {
    this.send('gone');
    this.gone = true;
  }

  private comeBack(): void {
    if (!this.gone) return;
    this.gone = false;
    this.page = randomId();
    this.announce();
  }

  private announce(): void {
    if (!this.gone) this.send(document.hidden ? 'hidden' : 'visible');
  }

  private send(state: PageState): void {
    for (const run of this.runs) {
      void this.api
        .presence(run, { page: this.page, state })
        .catch((error: unknown) => !(error instanceof ApiError && error.status === 404))
        .then((tied) => {
          if (!tied) this.forget(run);
        });
    }
  }

  private save(): void {
    this.stored.set([...this.runs].join(' '));
    this.notify();
  }
}

/** A page served over plain http has no `crypto.randomUUID`. */
function randomId(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}
