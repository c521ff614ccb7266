/** The longest delay that a timer takes. A longer one overflows, and fires at once. */
const LONGEST_MILLIS = 2 ** 31 - 1;

/** The clock of an attempt's time limits. It stands still while the attempt waits for the debugger. */
export class Stopwatch {
  private behind = 0;
  private stoppedAt = 0;
  private waits = 0;
  private readonly alarms = new Set<() => void>();

  now(): number {
    return (this.waits > 0 ? this.stoppedAt : performance.now()) - this.behind;
  }

  /** Stands still until this has settled. */
  async leaveOut(wait: Promise<void>): Promise<void> {
    if (this.waits++ === 0) this.stoppedAt = performance.now();
    this.rearm();
    await wait;
    if (--this.waits === 0) this.behind += performance.now() - this.stoppedAt;
    this.rearm();
  }

  /** Calls back once so much time has been counted. Returns what calls that off. */
  after(millis: number, ring: () => void): () => void {
    const due = this.now() + millis;
    let timer: ReturnType<typeof setTimeout> | undefined;
    const callOff = () => {
      clearTimeout(timer);
      this.alarms.delete(arm);
    };
    const fire = () => {
      callOff();
      ring();
    };
    const arm = () => {
      clearTimeout(timer);
      if (this.waits === 0) timer = setTimeout(fire, Math.min(due - this.now(), LONGEST_MILLIS));
    };
    this.alarms.add(arm);
    arm();
    return callOff;
  }

  private rearm(): void {
    for (const arm of this.alarms) arm();
  }
}
