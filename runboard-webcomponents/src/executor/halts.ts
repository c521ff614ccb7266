import type { BrowserHalt } from '../generated/records';

/** Where a debug turn waits. The server decides whether that is a pause, as it does for its own steps. */
export class Halts {
  private readonly held = new Map<BrowserHalt, () => void>();

  /** @param cancel ends every wait, now and later, so that the cleanups run */
  constructor(private readonly cancel: AbortSignal) {
    cancel.addEventListener('abort', () => this.release(this.waiting));
  }

  get waiting(): BrowserHalt[] {
    return [...this.held.keys()];
  }

  wait(halt: BrowserHalt): Promise<void> {
    return this.cancel.aborted ? Promise.resolve() : new Promise((goOn) => this.held.set(halt, goOn));
  }

  release(released: readonly BrowserHalt[]): void {
    for (const [halt, goOn] of this.held) {
      if (!released.some(({ step, failed }) => step === halt.step && failed === halt.failed)) continue;
      this.held.delete(halt);
      goOn();
    }
  }
}
