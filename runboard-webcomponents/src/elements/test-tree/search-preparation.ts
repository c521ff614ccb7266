import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Sieve } from '../../view/test-filter';

const SLICE_MILLIS = 6;
/** Between two rounds over a run that keeps changing. */
const REST_MILLIS = 1000;

/** Gets a run ready to be searched between frames, so that the first keystroke is as quick as the rest. */
export class SearchPreparation implements ReactiveController {
  private timer: ReturnType<typeof setTimeout> | undefined;
  private prepared: { sieve: Sieve; version: number } | undefined;

  /** @param sieveOf undefined while there is nothing worth preparing */
  constructor(
    private readonly host: ReactiveControllerHost & Element,
    private readonly sieveOf: () => Sieve | undefined,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    const sieve = this.sieveOf();
    if (!sieve || this.timer !== undefined || !this.host.isConnected) return;
    const { version } = sieve.outline;
    if (this.prepared?.sieve === sieve && this.prepared.version === version) return;
    this.prepared = { sieve, version };
    this.timer = setTimeout(() => this.work(sieve.prepare()));
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
    this.timer = this.prepared = undefined;
  }

  private work(steps: Generator): void {
    const until = performance.now() + SLICE_MILLIS;
    let done: boolean | undefined;
    while (!done && performance.now() < until) ({ done } = steps.next());
    this.timer = done ? setTimeout(() => this.rested(), REST_MILLIS) : setTimeout(() => this.work(steps));
  }

  private rested(): void {
    this.timer = undefined;
    this.hostUpdated();
  }
}
