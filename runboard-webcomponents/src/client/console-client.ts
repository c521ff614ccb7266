import type { RunMode, RunnerEntry } from '../generated/records';
import { Observable } from '../model/observable';
import type { RunOptions } from '../model/run-source';
import { isLive } from '../model/run-store';
import { Api } from './api';
import { BrowserRuns } from './browser-runs';
import { Feed } from './feed';
import { PagePresence } from './page-presence';
import { Remembered } from '../model/remembered';
import { RememberedBreakpoints } from './remembered-breakpoints';
import { Router } from './router';

/** Where a button sends its run. */
interface Target {
  /** Why it cannot take one just now. */
  refusal: string | undefined;
  /** Empty for the application's own catalog. */
  options: Pick<RunOptions, 'runner' | 'mode'>;
}

/** All that ties the console to one server and to the browser's tab. It notifies when any part changes. */
export class ConsoleClient extends Observable {
  readonly api: Api;
  readonly feed: Feed;
  readonly presence: PagePresence;
  readonly router: Router;
  readonly breakpoints: RememberedBreakpoints;

  private readonly browserRuns: BrowserRuns;
  private readonly keepChoice = new Remembered('localStorage', 'runboard:keep-running');
  private readonly modeChoice = new Remembered('localStorage', 'runboard:run-mode');
  private readonly leftOut = new Remembered('sessionStorage', 'runboard:left-out');
  private open = false;

  /**
   * @param mount ends with a slash
   * @param embeddedAt for a console inside the host's own page, the path below the mount at which it starts
   */
  constructor(mount: URL, embeddedAt?: string) {
    super();
    this.api = new Api(mount);
    this.feed = new Feed(this.api);
    this.presence = new PagePresence(this.api);
    this.browserRuns = new BrowserRuns(this.api, this.presence);
    this.router = new Router(mount, embeddedAt);
    this.breakpoints = new RememberedBreakpoints(mount);
    this.api.subscribe(() => this.followSession());
    this.feed.subscribe(() => {
      for (const run of this.feed.board?.runs ?? []) if (!isLive(run)) this.presence.forget(run.id);
    });
    for (const part of [this.api, this.feed, this.presence, this.router, this.breakpoints])
      part.subscribe(() => this.notify());
  }

  connect(): void {
    this.open = true;
    this.router.start();
    window.addEventListener('storage', this.followOtherTabs);
    void this.api.openSession();
    const { route } = this.router;
    if (route.page === 'run') this.api.expectRun(route.run);
  }

  disconnect(): void {
    this.open = false;
    window.removeEventListener('storage', this.followOtherTabs);
    for (const part of [this.router, this.feed, this.presence]) part.stop();
  }

  /** Why no run can be started or cancelled just now. */
  get refusal(): string | undefined {
    if (!this.api.session?.rights.includes('run')) {
      return 'You can view runs, but starting or cancelling one needs the "run" right.';
    }
    return this.feed.connection === 'disconnected' ? 'The console is not connected to the application.' : undefined;
  }

  /** Whether the runs that are started from now on outlive the page. */
  get keepRunning(): boolean {
    return this.keepChoice.get() === 'true';
  }

  set keepRunning(keep: boolean) {
    this.keepChoice.set(String(keep));
    this.notify();
  }

  /** What the reader wants of every runner. */
  get mode(): RunMode {
    return this.modeChoice.get() === 'warm' ? 'warm' : 'cold';
  }

  set mode(mode: RunMode) {
    this.modeChoice.set(mode);
    this.notify();
  }

  /** @param runner undefined for the application's own catalog */
  targetOf(runner: RunnerEntry | undefined): Target {
    return {
      refusal: this.refusal ?? runner?.whyNot,
      options: runner ? { runner: runner.id, mode: runner.warm ? this.mode : 'cold' } : {},
    };
  }

  /** Starts a run and goes to its page. */
  async start(scenarios: string[], options?: RunOptions): Promise<void> {
    const run = await this.launch(scenarios, options);
    this.api.expectRun(run);
    this.router.go({ page: 'run', run, choice: {} });
  }

  /** Starts a run, and gives its id. */
  async launch(scenarios: string[], options?: RunOptions): Promise<string> {
    const page = this.keepRunning ? undefined : this.presence.page;
    const { id, browser, missing } = await this.api.start({ ...options, scenarios, page, via: 'page' });
    if (missing) this.leftOut.set(`${id} ${missing}`);
    if (page) this.presence.own(id);
    if (browser) this.browserRuns.add(id, browser);
    return id;
  }

  /** What the board said of the tests that it left out of this run, if that is the latest to have any. */
  leftOutOf(run: string): string | undefined {
    const text = this.leftOut.get();
    return text?.startsWith(`${run} `) ? text.slice(run.length + 1) : undefined;
  }

  async keep(run: string): Promise<void> {
    await this.api.keep(run);
    this.presence.forget(run);
  }

  private readonly followOtherTabs = () => this.notify();

  private followSession(): void {
    if (!this.open || this.api.lockout) {
      this.feed.stop();
      return;
    }
    // Presence waits for the session because a host may want its CSRF token on every POST.
    this.presence.start();
    this.browserRuns.resume();
    this.feed.start();
  }
}
