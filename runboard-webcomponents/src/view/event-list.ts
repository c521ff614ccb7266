import type { Envelope, EventPage } from '../generated/records';
import { Observable } from '../model/observable';
import { gistOf } from './event-gist';
import { haystackOf } from './search';

/** An event, with the name that the list shows for its step. */
export class ListedEvent {
  private text: string | undefined;

  constructor(
    readonly envelope: Envelope,
    private readonly step: string | undefined,
  ) {}

  get gist(): string {
    return gistOf(this.envelope.event, this.step);
  }

  get haystack(): string {
    return (this.text ??= haystackOf([this.envelope.event.type, this.gist]));
  }
}

/** One test's events as far as they have been read. It notifies with each page. */
export class EventList extends Observable {
  readonly events: ListedEvent[] = [];
  /** The run's sequence number up to which `events` is whole. */
  cursor = 0;
  problem: string | undefined;

  private readonly stepNames = new Map<number, string>();
  private readonly closed = new AbortController();
  private wanted = 0;
  private reading = false;

  constructor(private readonly read: (after: number, signal: AbortSignal) => Promise<EventPage>) {
    super();
  }

  /** Reads on, unless the last try failed. */
  catchUpTo(cursor: number): void {
    this.wanted = cursor;
    if (!this.reading && !this.problem && this.cursor < cursor) void this.readOn();
  }

  retry(): void {
    this.problem = undefined;
    this.notify();
    this.catchUpTo(this.wanted);
  }

  close(): void {
    this.closed.abort();
  }

  private async readOn(): Promise<void> {
    this.reading = true;
    try {
      for (let more = true; more;) {
        const wanted = this.wanted;
        const page = await this.read(this.cursor, this.closed.signal);
        for (const envelope of page.events) this.add(envelope);
        this.cursor = page.more ? page.cursor : Math.max(page.cursor, wanted);
        more = this.cursor < this.wanted;
        this.notify();
      }
    } catch (error) {
      this.problem = error instanceof Error ? error.message : String(error);
      this.notify();
    }
    this.reading = false;
  }

  private add(envelope: Envelope): void {
    const { event } = envelope;
    if (event.type === 'stepDeclared') this.stepNames.set(event.step, event.name);
    const step = 'step' in event && event.step !== undefined ? this.stepNames.get(event.step) : undefined;
    this.events.push(new ListedEvent(envelope, step));
  }
}
