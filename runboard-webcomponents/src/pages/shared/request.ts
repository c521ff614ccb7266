import type { ReactiveController, ReactiveControllerHost } from 'lit';
import { mayPass, messageOf, RETRY_MILLIS } from '../../client/api-error';

/**
 * The latest answer to a question that a page asks again whenever its key changes, and after an error that may pass.
 * The old answer stays meanwhile.
 */
export class Request<T> implements ReactiveController {
  value: T | undefined;
  problem: string | undefined;

  private key: string | undefined;
  private pending: AbortController | undefined;

  /** @param keyOf undefined when there is nothing to ask */
  constructor(
    private readonly host: ReactiveControllerHost & Node,
    private readonly keyOf: () => string | undefined,
    private readonly ask: (signal: AbortSignal) => Promise<T>,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    const key = this.keyOf();
    if (key === this.key) return;
    this.key = key;
    if (key !== undefined) {
      void this.run();
    } else {
      this.pending?.abort();
      this.value = this.problem = undefined;
    }
  }

  async run(): Promise<void> {
    this.pending?.abort();
    const { signal } = (this.pending = new AbortController());
    try {
      const value = await this.ask(signal);
      signal.throwIfAborted();
      this.value = value;
      this.problem = undefined;
    } catch (error) {
      if (signal.aborted) return;
      this.problem = messageOf(error);
      if (mayPass(error)) setTimeout(() => !signal.aborted && this.host.isConnected && void this.run(), RETRY_MILLIS);
    }
    this.host.requestUpdate();
  }
}
