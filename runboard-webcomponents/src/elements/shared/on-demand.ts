import type { ReactiveControllerHost } from 'lit';
import { banner, loading } from './messages';

/** A part of an element whose code is fetched when it is first shown. */
export class OnDemand {
  private state: 'unasked' | 'loading' | 'loaded' | 'missing' = 'unasked';

  constructor(
    private readonly host: ReactiveControllerHost,
    private readonly name: string,
    private readonly load: () => Promise<unknown>,
  ) {}

  /** The content once its code is here; until then, what the reader waits for. */
  show(content: unknown, meanwhile: unknown = loading(this.name)): unknown {
    if (this.state === 'unasked') void this.fetch();
    if (this.state === 'loaded') return content;
    if (this.state !== 'missing') return meanwhile;
    return banner('warn', `The page could not load ${this.name}. Reload it to try again.`);
  }

  private async fetch(): Promise<void> {
    this.state = 'loading';
    this.state = await this.load().then(
      () => 'loaded' as const,
      () => 'missing' as const,
    );
    this.host.requestUpdate();
  }
}
