import type { BrowserEvent, RunEventUnion } from '../generated/records';

/** Well below the megabyte that the server takes, even if every character needs three bytes. */
const BATCH_CHARACTERS = 200_000;

/** The events of one turn that the server has not confirmed. They stay here until it has, so resending is safe. */
export class Outbox {
  private readonly startedAt = performance.now();
  private readonly events: BrowserEvent[] = [];
  private readonly secrets: string[] = [];
  private sent = 0;
  private urgent = false;
  /** The size of a batch that got no answer. It is resent as it was, so the server has all of a batch or none. */
  private unanswered: number | undefined;
  private wake: (() => void) | undefined;
  private readonly waiting = new Set<{ events: number; settle(confirmed: boolean): void }>();
  private discarded = false;

  get empty(): boolean {
    return this.events.length === 0;
  }

  add(event: RunEventUnion): void {
    this.events.push({ offset: Math.round(performance.now() - this.startedAt), event });
    this.wake?.();
  }

  /** Has the next report sent now, though there may be no event for it. */
  hurry(): void {
    this.urgent = true;
    this.wake?.();
  }

  /** Drops the events that the server has not taken. */
  discard(): void {
    this.discarded = true;
    for (const waiter of this.waiting) waiter.settle(false);
    this.events.length = 0;
    this.unanswered = undefined;
  }

  addSecret(value: string): void {
    this.secrets.push(value);
  }

  /** Resolves once the server has every event and secret so far, and rejects if it never will. */
  async confirmed(): Promise<void> {
    const confirmed =
      !this.discarded &&
      (await new Promise<boolean>((resolve) => {
        const waiter = {
          events: this.sent + this.events.length,
          settle: (taken: boolean) => {
            this.waiting.delete(waiter);
            resolve(taken);
          },
        };
        this.waiting.add(waiter);
        this.wake?.();
      }));
    if (!confirmed) throw new Error('The server takes no more reports of this attempt.');
  }

  /** Settles when there is something to send, or when it is time to show a sign of life. */
  async due(heartbeatMillis: number): Promise<void> {
    if (!this.empty || this.urgent || this.waiting.size > 0) return;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, heartbeatMillis);
    });
  }

  /** Hands the next batch to `send`, with whether it is the last for now, and drops it once that succeeds. */
  async flush<T>(
    send: (batch: { sent: number; events: BrowserEvent[]; secrets: string[] }, whole: boolean) => Promise<T>,
  ): Promise<T> {
    this.urgent = false;
    let size = 0;
    const tooMany = this.events.findIndex((event) => (size += JSON.stringify(event).length) > BATCH_CHARACTERS);
    const events = this.events.slice(0, this.unanswered ?? (tooMany < 0 ? undefined : Math.max(1, tooMany)));
    this.unanswered = events.length;
    const secrets = [...this.secrets];
    // One that comes while this batch is on its way may wait for a secret that the batch lacks.
    const waiting = [...this.waiting];
    const answer = await send({ sent: this.sent, events, secrets }, events.length === this.events.length);
    this.unanswered = undefined;
    this.sent += events.length;
    this.events.splice(0, events.length);
    this.secrets.splice(0, secrets.length);
    for (const waiter of waiting) if (waiter.events <= this.sent) waiter.settle(true);
    return answer;
  }
}
