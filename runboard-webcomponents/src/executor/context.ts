import type { RunEventUnion } from '../generated/records';
import { attach } from './attachments';
import { checks } from './checks';
import { withoutValue, type StepSpec } from './declare';
import type { Places } from './failures';
import { stepFetch } from './fetching';
import { driveFrame } from './frame';
import type { Body, Handle, Inputs, StepContext } from './scenario';
import type { StepRun } from './step-run';
import type { Stopwatch } from './stopwatch';
import type { Surroundings } from './turn';
import { asText, capture, cut } from './values';
import { unlessAborted } from './waiting';

const MOST_REMARKS = 10_000;

/** What a running step can reach of its attempt. */
export interface StepScope {
  readonly test: number;
  readonly attempt: number;
  readonly inputs: Inputs;
  readonly step: StepRun;
  readonly signal: AbortSignal;
  readonly stopwatch: Stopwatch;
  readonly places: Places;
  readonly surroundings: Surroundings;
  /** Drops the event if the step has ended. */
  emit(event: RunEventUnion): void;
  requireLive(): void;
  /** The step waits for this call, and fails if it rejects and nothing handles that. */
  readonly track: <T>(call: Promise<T>) => Promise<T>;
  /** Fails the step with this, unless it is only the way out of a step whose end is settled. */
  blame(thrown: unknown): void;
  stepOf(handle: unknown): StepRun | undefined;
  addCleanup(cleanup: StepSpec): void;
}

/** The `t` that a step's code gets. */
export function stepContext(scope: StepScope): StepContext {
  const { step, signal, surroundings } = scope;
  const ids = { test: scope.test, step: step.id };
  let remarks = 0;

  function remark(event: RunEventUnion): void {
    if (admitsRemark()) scope.emit(event);
  }

  function admitsRemark(): boolean {
    if (++remarks === MOST_REMARKS + 1) {
      scope.emit({
        type: 'logged',
        ...ids,
        text: `This step made ${MOST_REMARKS} notes, log lines and attachments. Later ones are left out.`,
      });
    }
    return remarks <= MOST_REMARKS;
  }

  function after(name: string, cleanup: Body<unknown>): void {
    const body = withoutValue(cleanup);
    scope.addCleanup({ kind: 'cleanup', keyword: 'After', name, source: scope.places.here(), body, children: [] });
  }

  async function read<T>(handle: Handle<T>): Promise<T> {
    scope.requireLive();
    const source = scope.stepOf(handle);
    if (!source || source.id >= step.id) throw new Error('t.read takes the handle of an earlier step of this attempt.');
    scope.emit({ type: 'valueRead', ...ids, from: source.id });
    step.waiting = true;
    await unlessAborted(source.whenEnded, signal);
    step.waiting = false;
    if (source.ending.status !== 'passed') throw step.settle({ status: 'notReached', why: source.ending.why });
    return source.value as T;
  }

  return {
    ...checks(scope),
    ...scope.inputs,
    attempt: scope.attempt,
    signal,
    frame: driveFrame(scope),
    read: (handle) => scope.track(read(handle)),
    fetch: stepFetch(scope),
    note: (label, value) => remark({ type: 'noted', ...ids, label: cut(asText(label)), value: capture(value) }),
    log: (line) => remark({ type: 'logged', ...ids, text: cut(asText(line)) }),
    attach: (name, mediaType, content) =>
      admitsRemark() ? scope.track(attach(scope, name, mediaType, content)) : Promise.resolve(),
    secret(value) {
      surroundings.secret(asText(value));
      return value;
    },
    cleanUp(value, close) {
      after(`clean up: ${step.spec.name}`, (t) => close(value, t));
      return value;
    },
    after: (name, cleanup) => after(asText(name), cleanup),
    skip(reason) {
      throw step.settle({ status: 'skipped', why: cut(asText(reason)) });
    },
  };
}
