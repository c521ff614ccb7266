import type { ReactiveController, ReactiveControllerHost } from 'lit';
import type { RunImages } from '../../generated/records';
import type { RunSource } from '../../model/run-source';
import { isLive } from '../../model/run-store';

const REFRESH_MILLIS = 1500;

/** A run's images for as long as they are looked at. A live run is asked again, and once more when it has ended. */
export class ImageList implements ReactiveController {
  value: RunImages | undefined;
  problem: string | undefined;

  private source: RunSource | undefined;
  private following = new AbortController();

  /** @param sourceOf undefined while nobody looks */
  constructor(
    private readonly host: ReactiveControllerHost & Element,
    private readonly sourceOf: () => RunSource | undefined,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    this.follow(this.host.isConnected ? this.sourceOf() : undefined);
  }

  hostDisconnected(): void {
    this.follow(undefined);
  }

  private follow(source: RunSource | undefined): void {
    if (source === this.source) return;
    this.source = source;
    this.value = this.problem = undefined;
    this.following.abort();
    this.following = new AbortController();
    if (source) void this.load(source, this.following.signal);
  }

  private async load(source: RunSource, signal: AbortSignal): Promise<void> {
    const run = source.store.summary;
    const growing = !run || isLive(run);
    let value = this.value;
    let problem;
    try {
      value = (await source.images?.(signal)) ?? { images: [], more: false };
    } catch (error) {
      problem = error instanceof Error ? error.message : String(error);
    }
    if (signal.aborted) return;
    this.value = value;
    this.problem = problem;
    this.host.requestUpdate();
    if (growing) setTimeout(() => void (signal.aborted || this.load(source, signal)), REFRESH_MILLIS);
  }
}
