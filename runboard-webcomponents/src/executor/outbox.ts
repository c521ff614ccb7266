import type { BrowserEvent, RunEventUnion } from '../generated/records';

/** Well below the megabyte that the server takes, even if every character needs three bytes. */
const BATCH_CHARACTERS = 200_000;

/** The events of one turn that the server has not confirmed. They stay here until it has, so resending is safe. */
export class Outbox {
  private readonly startedAt = performance.now();
  private readonly events: BrowserEvent[] = [];
  private readonly secrets: string[] = [];
  private sent = 0;
  private wake: (() => void) | undefined;

  get empty(): boolean {
    return this.events.length === 0;
  }

  add(event: RunEventUnion): void {
    this.events.push({ offset: Math.round(performance.now() - this.startedAt), event });
    this.wake?.();
  }

  addSecret(value: string): void {
    this.secrets.push(value);
  }

  /** Settles when there is something to send, or when it is time to show a sign of life. */
  async due(heartbeatMillis: number): Promise<void> {
    if (!this.empty) return;
    await new Promise<void>((resolve) => {
      this.wake = resolve;
      setTimeout(resolve, heartbeatMillis);
    });
  }

  /** Hands the next batch to `send`, and drops it once that succeeds. */
  async flush<T>(send: (batch: { sent: number; events: BrowserEvent[]; secrets: string[] }) => Promise<T>): Promise<T> {
    let size = 0;
    const tooMany = this.events.findIndex((event) => (size += JSON.stringify(event).length) > BATCH_CHARACTERS);
    const events = this.events.slice(0, tooMany < 0 ? undefined : Math.max(1, tooMany));
    const secrets = [...this.secrets];
    const answer = await send({ sent: this.sent, events, secrets });
    this.sent += events.length;
    this.events.splice(0, events.length);
    this.secrets.splice(0, secrets.length);
    return answer;
  }
}
