import { ApiError, mayPass, RETRY_MILLIS } from './api-error';

/** The least rest between two requests about one subject. A slow answer earns a rest as long as it took. */
const REST_MILLIS = 100;

/**
 * A question whose answer goes out of date, perhaps many times a second. One request is under way at most, news that
 * comes meanwhile makes one more, and an answer about an earlier subject is never taken. After an error that may pass,
 * it asks again by itself.
 */
export class StandingQuestion<S extends object, T> {
  /** The latest answer. It stays while one about another subject is on its way. */
  last: T | undefined;
  error: ApiError | undefined;

  private subject: S | undefined;
  private subjectKey: string | undefined;
  private answeredKey: string | undefined;
  private version: string | undefined;
  private outdated = false;
  private asking: AbortController | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly request: (subject: S, signal: AbortSignal) => Promise<T>,
    private readonly changed: () => void,
  ) {}

  /** The latest answer about the present subject. */
  get current(): T | undefined {
    return this.answeredKey === this.subjectKey ? this.last : undefined;
  }

  /**
   * Costs nothing unless an argument differs, as JSON, from the last time.
   *
   * @param subject undefined when there is nothing to ask
   * @param version whatever changes when the answer may have
   */
  ask(subject: S | undefined, version: unknown = null): void {
    const [subjectKey, versionKey] = [subject && JSON.stringify(subject), JSON.stringify(version)];
    if (subjectKey === this.subjectKey && versionKey === this.version) return;
    if (subjectKey !== this.subjectKey) {
      this.asking?.abort();
      this.asking = this.error = undefined;
      if (!subject) this.last = undefined;
    }
    this.subject = subject;
    this.subjectKey = subjectKey;
    this.version = versionKey;
    this.askAgain();
  }

  askAgain(): void {
    clearTimeout(this.retry);
    this.outdated = true;
    if (this.subject && !this.asking) void this.catchUp(this.subject);
  }

  private async catchUp(subject: S): Promise<void> {
    const { signal } = (this.asking = new AbortController());
    const abandoned = () => signal.aborted;
    while (this.outdated) {
      this.outdated = false;
      const began = performance.now();
      try {
        const answer = await this.request(subject, signal);
        if (abandoned()) return;
        this.last = answer;
        this.answeredKey = this.subjectKey;
        this.error = undefined;
      } catch (error) {
        if (abandoned()) return;
        this.error = error instanceof ApiError ? error : ApiError.unreachable();
        this.last = this.error.status === 404 ? undefined : this.current;
      }
      this.changed();
      // Waiting for a replica that has gone is no load on the server.
      const rest = mayPass(this.error) ? REST_MILLIS : Math.max(REST_MILLIS, performance.now() - began);
      await new Promise((resolve) => setTimeout(resolve, rest));
      if (abandoned()) return;
    }
    this.asking = undefined;
    if (mayPass(this.error)) this.retry = setTimeout(() => this.askAgain(), RETRY_MILLIS);
  }
}
