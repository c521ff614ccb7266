import type {
  Breakpoint,
  DebugCommand,
  EventPage,
  RunImages,
  RunMode,
  SourceFile,
  SourceName,
  StartRequest,
  TestCase,
} from '../generated/records';
import { RunStore } from './run-store';

/** Where the elements get a run from: a live board, a recording or a static report. */
export interface RunSource {
  /** Notifies when the run changes, and when anything in `controls` does. */
  readonly store: RunStore;
  /** Absent when the source cannot execute anything; the run's buttons are then hidden. */
  readonly controls?: RunControls;
  /** Whether the run is jumping about, so that costly drawing had better wait. The store notifies when that ends. */
  readonly scrubbing?: boolean;
  /** The slices of Event Models that the open test specifies. Absent when the source has no canvas to link to. */
  readonly slices?: readonly { name: string; href: string }[];
  /** The address of the page of the runner that executed the run. */
  readonly runnerLink?: string;
  /** Fills `store.detail` with this test, and keeps it current. */
  openTest(test: number | undefined): void;
  /** The address of an attachment's `file`, if the source has it. Absent when the source has no files. */
  attachmentUrl?(file: string): string | undefined;
  /** A page of a test's events. Absent when the source has no log. */
  readonly readEvents?: (test: number, after: number, signal: AbortSignal) => Promise<EventPage>;
  /** A file that the run's steps point to, if the run kept it. Absent when the source has only excerpts. */
  sourceFile?(name: SourceName): Promise<SourceFile | undefined>;
  /** The images of all its tests, in order. Absent when the source has no files. */
  images?(signal: AbortSignal): Promise<RunImages>;
  /** The present by the run's clock, which need not be the browser's. */
  now(): number;
}

/** The present by the running attempt's clock, which stands still while a debug run is paused, and stops with the run. */
export function attemptNow(source: RunSource): number {
  const { debug, endedAt } = source.store.summary ?? {};
  return (debug?.pause?.since ?? endedAt ?? source.now()) - (debug?.attemptPausedMillis ?? 0);
}

/** A source with nothing to show but the reason. */
export function noRun(problem: string): RunSource {
  const store = new RunStore();
  store.fail(problem);
  return { store, openTest: () => undefined, now: Date.now };
}

/** What a request for a run may say beside the ids of scenarios. */
export type RunOptions = Omit<StartRequest, 'scenarios' | 'page' | 'via'>;

/** What a reader can do to a run. Each promise rejects with an error whose message is for the reader. */
export interface RunControls {
  /** Why nothing can be started or cancelled just now. */
  readonly refusal: string | undefined;
  /** Whether closing this page cancels the run. */
  readonly endsWithPage: boolean;
  /** Whether the runs that are started from now on outlive the page. */
  keepRunning: boolean;
  /** Absent while the run is live, and until it is known who could run it again. */
  readonly rerun?: Rerun;
  cancel(): Promise<void>;
  /** Lets this run outlive the page. */
  keep(): Promise<void>;
  readonly debug?: DebugControls;
}

/** The failed tests of a run, or those of one test or group. With neither, all. */
export type RerunPart = Pick<StartRequest, 'failedOnly' | 'node'>;

/** How a finished run's tests are run again. */
export interface Rerun {
  /** What a runner is asked for. Absent where the application runs them itself. */
  readonly mode?: RunMode;
  /** Why they cannot be. */
  readonly refusal?: string;
  /** The command line that would mend that. */
  readonly command?: string;
  /** How many tests `failedOnly` takes. */
  readonly failed: number;
  start(part: RerunPart): Promise<void>;
}

/** What a reader can do to debug a run's scenarios. */
export interface DebugControls {
  /** Why the last command failed. */
  readonly problem: string | undefined;
  breakpointsOf(test: TestCase): readonly Breakpoint[];
  toggle(test: TestCase, breakpoint: Breakpoint): void;
  /** Never rejects. */
  send(command: DebugCommand): Promise<void>;
  /** Starts a debug run of this test. */
  start(test: TestCase): Promise<void>;
}
