import type { Breakpoint, DebugCommand, TestCase } from '../generated/records';
import type { DebugControls } from '../model/run-source';
import { liveDebugging, type RunStore } from '../model/run-store';
import { isAmong } from '../view/breakpoints';
import { ApiError } from './api-error';
import type { ConsoleClient } from './console-client';

/** Debugs one run on the server. While it is debugged its breakpoints are the run's, and otherwise the browser's. */
export class LiveDebugControls implements DebugControls {
  problem: string | undefined;

  constructor(
    private readonly client: ConsoleClient,
    private readonly run: string,
    private readonly store: RunStore,
  ) {}

  breakpointsOf({ identity }: TestCase): readonly Breakpoint[] {
    return liveDebugging(this.store.summary)?.options.breakpoints ?? this.client.breakpoints.of(identity);
  }

  toggle(test: TestCase, breakpoint: Breakpoint): void {
    const on = !isAmong(this.breakpointsOf(test), breakpoint);
    this.client.breakpoints.set(test.identity, breakpoint, on);
    if (liveDebugging(this.store.summary))
      void this.send({ action: on ? 'setBreakpoint' : 'clearBreakpoint', breakpoint });
  }

  async send(command: DebugCommand): Promise<void> {
    this.problem = undefined;
    try {
      await this.client.api.debug(this.run, command);
    } catch (error) {
      // Another click or tab came first, and the page is about to show what that did.
      const overtaken = error instanceof ApiError && error.status === 409;
      if (!overtaken) this.problem = error instanceof Error ? error.message : String(error);
    }
    this.store.refresh();
  }

  start(test: TestCase): Promise<void> {
    const breakpoints = [...this.client.breakpoints.of(test.identity)];
    // A test that failed is taken to its failure.
    const pauseAtStart = test.outcome === 'failed' ? false : undefined;
    const { identity: scenario, variant, parameters } = test;
    return this.client.start([], { cases: [{ scenario, variant, parameters }], debug: { breakpoints, pauseAtStart } });
  }
}
