import type { ReactiveController, ReactiveControllerHost } from 'lit';

const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');

/** Renders its host again as time passes, for as long as `pace` gives the milliseconds until the next time. */
export class Ticker implements ReactiveController {
  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & Element,
    private readonly pace: () => number | undefined,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    clearTimeout(this.timer);
    const millis = this.pace();
    if (millis === undefined || !this.host.isConnected) return;
    this.timer = setTimeout(() => this.host.requestUpdate(), reducedMotion.matches ? Math.max(millis, 1000) : millis);
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
  }
}
