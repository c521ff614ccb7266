import type { AttemptFinished, BrowserTurn, Failure } from '../generated/records';
import { stepContext, type StepScope } from './context';
import type { StepSpec } from './declare';
import { Unwind, type Places } from './failures';
import { HelperCalls } from './helper-calls';
import { inputsOf } from './inputs';
import type { LooseEnds } from './loose-ends';
import type { Body } from './scenario';
import { afterStep } from './screenshots';
import { graver, PASSED, StepRun, type Ending } from './step-run';
import { Stopwatch } from './stopwatch';
import type { Surroundings } from './turn';
import { capture } from './values';
import { inWords, pause, unlessAborted } from './waiting';

const GRACE_MILLIS = 2000;

/** Walks one attempt's steps and then its cleanups, and emits what happens. */
export class Attempt {
  private readonly steps = new Map<unknown, StepRun>();
  private readonly running = new Set<StepRun>();
  private readonly cleanups: StepSpec[] = [];
  private readonly helperCalls = new HelperCalls();
  private firstFailure: Failure | undefined;
  private over = false;
  private readonly stopwatch = new Stopwatch();
  /** The first step to fail since the debugger was last asked about one. */
  private newlyFailed: StepRun | undefined;

  constructor(
    private readonly turn: BrowserTurn,
    private readonly surroundings: Surroundings,
    private readonly places: Places,
    private readonly looseEnds: LooseEnds,
  ) {}

  async run(specs: StepSpec[], cancel: AbortSignal): Promise<AttemptFinished> {
    const { test, timeoutMillis, cleanupTimeoutMillis } = this.turn;
    const steps = specs.map((spec) => this.declare(spec));
    const ending = await this.limited('The scenario', timeoutMillis, [cancel], (signal) => this.inOrder(steps, signal));
    await this.haltAtFailure();
    for (let spec = this.cleanups.pop(); spec; spec = this.cleanups.pop()) {
      const cleanup = this.declare(spec);
      if (this.turn.debug) await this.halt(cleanup, false);
      await this.limited(`"${spec.name}"`, cleanupTimeoutMillis, [], (signal) => this.runStep(cleanup, signal));
      await this.haltAtFailure();
    }
    this.over = true;
    const finished = { type: 'attemptFinished', test, willRetry: false } as const;
    const { strays } = this.looseEnds;
    if (strays.length > 0 && !cancel.aborted) this.firstFailure ??= this.places.failure(strays[0], undefined);
    if (this.firstFailure) return { ...finished, status: 'failed', failure: this.firstFailure };
    const status = ending.status === 'passed' || ending.status === 'skipped' ? ending.status : 'cancelled';
    return { ...finished, status, reason: ending.why };
  }

  private declare(spec: StepSpec, parent?: StepRun): StepRun {
    const step = new StepRun(this.steps.size + 1, spec);
    const { kind, keyword, name, source } = spec;
    this.steps.set(spec, step);
    const { begun, call } = this.helperCalls.enter(this.turn.test, parent?.id, spec.helpers);
    for (const event of begun) this.surroundings.emit(event);
    this.surroundings.emit({
      type: 'stepDeclared',
      ...this.ids(step),
      parent: parent?.id,
      kind,
      keyword,
      name,
      source,
      call,
    });
    for (const child of spec.children) step.children.push(this.declare(child, step));
    return step;
  }

  /** When time runs out, the failure goes to the steps where the time went. */
  private async limited(
    what: string,
    millis: number,
    others: AbortSignal[],
    work: (signal: AbortSignal) => Promise<Ending>,
  ): Promise<Ending> {
    const late = new AbortController();
    const timeOut = () => {
      const failure = { kind: 'timeout', message: `${what} timed out after ${inWords(millis)}` } as const;
      const blamed = [...this.running].filter((step) => step.spec.body && !step.waiting);
      for (const step of blamed) step.fail({ ...failure, source: step.spec.source }, 'timed out');
      if (blamed.length === 0) this.firstFailure ??= failure;
      late.abort(new Unwind(failure.message));
    };
    const callOff = this.stopwatch.after(millis, timeOut);
    const ending = await work(AbortSignal.any([late.signal, ...others]));
    callOff();
    return ending;
  }

  private async inOrder(steps: StepRun[], signal: AbortSignal): Promise<Ending> {
    let ending = PASSED;
    for (const step of steps) {
      if (this.turn.debug && ending.status === 'passed' && !signal.aborted) await this.halt(step, false);
      if (ending.status === 'passed' && signal.aborted) ending = cancelled(signal);
      if (ending.status === 'passed') ending = await this.runStep(step, signal);
      else this.notReached(step, ending.why);
    }
    return ending;
  }

  /** They start in order, so a pause before one holds back those after it, while those before it go on. */
  private async atOnce(steps: StepRun[], signal: AbortSignal): Promise<Ending> {
    const endings: Promise<Ending>[] = [];
    for (const step of steps) {
      if (this.turn.debug && !signal.aborted) await this.halt(step, false);
      if (signal.aborted) this.notReached(step, cancelled(signal).why);
      endings.push(signal.aborted ? Promise.resolve(cancelled(signal)) : this.runStep(step, signal));
    }
    return (await Promise.all(endings)).reduce(graver, PASSED);
  }

  private async halt({ id }: StepRun, failed: boolean): Promise<void> {
    const leave = this.surroundings.halt?.({ step: id, failed });
    if (leave) await this.stopwatch.leaveOut(leave);
  }

  private async haltAtFailure(): Promise<void> {
    const step = this.newlyFailed;
    this.newlyFailed = undefined;
    if (step && this.turn.debug) await this.halt(step, true);
  }

  /** Returns how it ended, as its parent sees it. */
  private async runStep(step: StepRun, signal: AbortSignal): Promise<Ending> {
    const { body, kind } = step.spec;
    this.running.add(step);
    this.surroundings.emit({ type: 'stepStarted', ...this.ids(step) });
    if (body) {
      await this.runBody(step, body, signal);
      await afterStep(this.scopeOf(step, signal));
    } else if (kind === 'parallel') {
      step.settle(await this.atOnce(step.children, signal));
    } else {
      step.settle(await this.inOrder(step.children, signal));
    }
    this.running.delete(step);
    this.finish(step);
    return step.ending.status === 'stuck' ? { ...step.ending, status: 'failed' } : step.ending;
  }

  private async runBody(step: StepRun, body: Body<unknown>, signal: AbortSignal): Promise<void> {
    const work = (async () => {
      try {
        step.value = await body(this.contextOf(step, signal));
        await this.looseEnds.tieUp(step);
      } catch (thrown) {
        this.blame(step, thrown, signal);
      }
      return true;
    })();
    await unlessAborted(work, signal).catch(async () => {
      const ending = cancelled(signal);
      step.settle(ending);
      if (await Promise.race([work, pause(GRACE_MILLIS)])) return;
      step.failure = {
        kind: 'stuck',
        message: `The step went on for ${inWords(GRACE_MILLIS)} after it was stopped, and was left behind (${ending.why})`,
        hint: 'It may still be running. Pass t.signal to what it waits for.',
        source: step.spec.source,
      };
      step.settle({ status: 'stuck', why: `${step.spec.name} is stuck` });
    });
  }

  private blame(step: StepRun, thrown: unknown, signal: AbortSignal): void {
    const explained = thrown instanceof Unwind && step.ending.status !== 'passed';
    if (!explained && !signal.aborted) step.fail(this.places.failure(thrown, step.spec.source));
  }

  private contextOf(step: StepRun, signal: AbortSignal) {
    return stepContext(this.scopeOf(step, signal));
  }

  private scopeOf(step: StepRun, signal: AbortSignal): StepScope {
    const { turn, places, surroundings, looseEnds } = this;
    return {
      test: turn.test,
      attempt: turn.attempt,
      inputs: inputsOf(turn),
      step,
      signal,
      stopwatch: this.stopwatch,
      places,
      surroundings,
      emit(event) {
        if (!step.ended) surroundings.emit(event);
      },
      requireLive() {
        signal.throwIfAborted();
        if (step.ended)
          throw looseEnds.misuse(
            `"${step.spec.name}" has ended. Await what it starts, and use the t of the step that is running.`,
          );
      },
      track: (call) => looseEnds.track(step, call),
      blame: (thrown) => this.blame(step, thrown, signal),
      stepOf: (handle) => this.steps.get(handle),
      addCleanup: (cleanup) => {
        // From a step that was left behind: nobody will run it later, and what it undoes has just been made.
        if (this.over) void cleanup.body?.(this.contextOf(step, AbortSignal.timeout(turn.cleanupTimeoutMillis)));
        else this.cleanups.push(cleanup);
      },
    };
  }

  private notReached(step: StepRun, why: string | undefined): void {
    step.settle({ status: 'notReached', why });
    this.finish(step);
    for (const child of step.children) this.notReached(child, why);
  }

  private finish(step: StepRun): void {
    const { ending, failure, value } = step;
    const { status } = ending;
    const result = status === 'passed' && value !== undefined && value !== null ? capture(value) : undefined;
    const reason = status === 'failed' || status === 'stuck' ? undefined : ending.why;
    this.firstFailure ??= failure;
    if (failure) this.newlyFailed ??= step;
    this.surroundings.emit({ type: 'stepFinished', ...this.ids(step), status, result, failure, reason });
    step.end();
  }

  private ids(step: StepRun) {
    return { test: this.turn.test, step: step.id };
  }
}

function cancelled(signal: AbortSignal): Ending {
  return { status: 'cancelled', why: (signal.reason as Error).message };
}
