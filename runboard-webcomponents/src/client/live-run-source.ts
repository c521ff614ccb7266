import type { Changes } from '../generated/records';
import type { RunControls, RunSource } from '../model/run-source';
import { RunStore } from '../model/run-store';
import type { ConsoleClient } from './console-client';

/** A store that also learns the time: what a run has reported is past, whatever the browser's clock says. */
class LiveStore extends RunStore {
  /** The least that the run's clock is ahead of the browser's. */
  lead = -Infinity;

  override apply(changes: Changes): void {
    const now = Date.now();
    for (const entity of [changes.summary, ...changes.entities]) {
      const time = 'startedAt' in entity ? (entity.endedAt ?? entity.startedAt) : undefined;
      if (time !== undefined) this.lead = Math.max(this.lead, time - now);
    }
    super.apply(changes);
  }

  controlsChanged(): void {
    this.notify();
  }
}

/** A run on the server, kept current by the tab's feed. */
export class LiveRunSource implements RunSource {
  readonly store = new LiveStore();
  readonly controls: RunControls;
  private unsubscribe: (() => void) | undefined;

  constructor(
    private readonly client: ConsoleClient,
    readonly id: string,
  ) {
    this.controls = {
      get refusal() {
        return client.refusal;
      },
      get endsWithPage() {
        return client.presence.owns(id);
      },
      get keepRunning() {
        return client.keepRunning;
      },
      set keepRunning(keep) {
        client.keepRunning = keep;
      },
      start: (scenarios) => client.start(scenarios),
      cancel: () => client.api.cancel(id),
      keep: () => client.keep(id),
    };
  }

  connect(): void {
    this.unsubscribe = this.client.subscribe(() => this.store.controlsChanged());
    this.client.feed.watch(this);
  }

  disconnect(): void {
    this.unsubscribe?.();
    this.unsubscribe = undefined;
    this.client.feed.unwatch(this);
  }

  openTest(test: number | undefined): void {
    if (this.store.open(test) && this.unsubscribe) this.client.feed.watch(this);
  }

  now(): number {
    return Math.max(this.client.api.clock.now(), Date.now() + this.store.lead);
  }
}
