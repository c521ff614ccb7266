import type {
  AttemptFinished,
  BrowserFile,
  BrowserHalt,
  BrowserTurn,
  Failure,
  JudgeAnswer,
  JudgeRequest,
  RunEventUnion,
} from '../generated/records';
import { Attempt } from './attempt';
import { declare, type StepSpec } from './declare';
import { Places } from './failures';
import { inputsOf } from './inputs';
import { LooseEnds } from './loose-ends';
import type { Declaration } from './scenario';
import { unlessAborted } from './waiting';

/** Where the frame of an attempt is shown. */
export interface Frames {
  readonly current: HTMLIFrameElement | undefined;
  /** Replaces the current frame with one that is loading this address. */
  open(url: string): HTMLIFrameElement;
}

/** A request without what says whose it is. */
export type OfTurn<T> = Omit<T, 'ticket' | 'page' | 'turn'>;

/** All that the executor knows of the world. */
export interface Surroundings {
  /** The address, ending in a slash, below which the run's modules are served. */
  readonly modules: string;
  readonly frames: Frames;
  /** The address of a path below the application's root. */
  readonly urlOf: (path: string) => string;
  /** What the host wants just now on a request that changes something. */
  csrfHeaders(): Promise<Record<string, string>>;
  load(url: string): Promise<Record<string, unknown>>;
  emit(event: RunEventUnion): void;
  secret(value: string): void;
  /** Settles when a debug turn may go on from there. */
  halt?(halt: BrowserHalt): Promise<void>;
  /** These two reach the server after all that was emitted before them, so that it knows the step and the secrets. */
  attach(file: OfTurn<BrowserFile>): Promise<void>;
  judge(request: OfTurn<JudgeRequest>): Promise<JudgeAnswer>;
}

/** Loads the turn's module and runs one attempt. Whatever goes wrong, the last event is the attempt's result. */
export async function runTurn(turn: BrowserTurn, surroundings: Surroundings, cancel: AbortSignal): Promise<void> {
  const places = new Places(surroundings.modules);
  const looseEnds = new LooseEnds(places);
  const result = await attempt(turn, surroundings, places, looseEnds, cancel).catch((thrown: unknown) =>
    failed(turn, places.failure(thrown, undefined)),
  );
  looseEnds.close();
  surroundings.emit(result);
}

export function failed({ test }: BrowserTurn, failure: Failure): AttemptFinished {
  return { type: 'attemptFinished', test, willRetry: false, status: 'failed', failure };
}

async function attempt(
  turn: BrowserTurn,
  surroundings: Surroundings,
  places: Places,
  looseEnds: LooseEnds,
  cancel: AbortSignal,
): Promise<AttemptFinished> {
  let stage = `The module ${turn.module} could not be loaded`;
  let hint: string | undefined =
    'Check its syntax, and that Scenario.inBrowser names it and each module that it imports.';
  let steps: StepSpec[];
  try {
    const signal = AbortSignal.any([cancel, AbortSignal.timeout(turn.timeoutMillis)]);
    const exports = await unlessAborted(surroundings.load(surroundings.modules + turn.module), signal);
    const declaration = exports[turn.entry];
    hint = undefined;
    if (typeof declaration !== 'function') {
      throw new Error(
        `it exports no function "${turn.entry}". It exports: ${Object.keys(exports).join(', ') || 'nothing'}.`,
      );
    }
    stage = `Declaring the steps in ${turn.module} threw`;
    steps = await unlessAborted(
      declare(
        declaration as Declaration,
        inputsOf(turn),
        () => places.callStack(),
        (message) => looseEnds.misuse(message),
      ),
      signal,
    );
  } catch (thrown) {
    const failure = places.failure(thrown, undefined);
    const message = `${stage}: ${failure.message.replaceAll(surroundings.modules, '')}`;
    if (!cancel.aborted) return failed(turn, { ...failure, message, hint });
    return { type: 'attemptFinished', test: turn.test, willRetry: false, status: 'cancelled', reason: failure.message };
  }
  return new Attempt(turn, surroundings, places, looseEnds).run(steps, cancel);
}
