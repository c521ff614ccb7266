import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { Observable } from '../../model/observable';

/** Renders its host in the next frame after a subject changes, once however many changes came. */
export class Watch implements ReactiveController {
  private subject: Observable | undefined;
  private unsubscribe: (() => void) | undefined;
  private frame: number | undefined;

  constructor(
    private readonly host: ReactiveControllerHost & Element,
    private readonly subjectOf: () => Observable | undefined,
  ) {
    host.addController(this);
  }

  hostConnected(): void {
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    if (this.host.isConnected) this.follow(this.subjectOf());
  }

  hostDisconnected(): void {
    this.follow(undefined);
  }

  private follow(subject: Observable | undefined): void {
    if (subject === this.subject) return;
    this.unsubscribe?.();
    this.subject = subject;
    this.unsubscribe = subject?.subscribe(() => {
      this.frame ??= requestAnimationFrame(() => {
        this.frame = undefined;
        this.host.requestUpdate();
      });
    });
  }
}
