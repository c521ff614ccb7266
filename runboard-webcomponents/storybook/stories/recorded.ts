import type { TestDetail } from '../../src/model/test-detail';
import { noRun } from '../../src/model/run-source';
import { RecordingSource, selectionOf, type RunSource } from '../../src/index';
import cancelled from '../fixtures/cancelled.recording.json?raw';
import orphaned from '../fixtures/orphaned.recording.json?raw';
import statements from '../fixtures/statements.recording.json?raw';
import transfers from '../fixtures/transfers.recording.json?raw';

/** The text of each recording that scripts/record-fixtures makes. */
export const RECORDINGS = { transfers, statements, cancelled, orphaned };

type Moment = (source: RecordingSource, detail: TestDetail | undefined) => boolean;

interface Place {
  /** The name of the test to select. */
  test?: string;
  /** A part of the name of the step to select. */
  step?: string;
  /** Stops at the first frame that fits; by default, at the end. */
  when?: Moment;
}

export const queued: Moment = ({ store }) => store.summary?.status === 'queued' && store.outline.allTests.length > 0;
export const beingCancelled: Moment = ({ store }) => store.summary?.reason !== undefined;
export const waiting: Moment = (source, detail) => {
  const running = detail?.stepsWith('running', detail.attempts.at(-1)?.id ?? 0) ?? [];
  const checks = running.flatMap(({ id }) => detail?.checks.under(id) ?? []);
  return checks.some(({ verdict }) => verdict === 'pending') && source.player.frame > source.player.lastFrame / 4;
};

/** A recorded run at one of its moments. It throws when the recording has no such place, so that the story fails. */
export function recorded(name: keyof typeof RECORDINGS, { test, step, when }: Place = {}): RecordingSource {
  const source = new RecordingSource(RECORDINGS[name]);
  const { store, player } = source;
  const selection = selectionOf(source);
  if (test)
    selection.choose({
      test: found(
        test,
        store.outline.allTests.find((each) => each.name === test),
      ).id,
    });
  if (step) {
    const steps = source.recording.frames
      .flatMap(({ changes }) => changes.filter((each) => each.test === selection.settle().test?.id))
      .flatMap(({ entities }) => entities.filter((entity) => entity.entity === 'step'));
    selection.choose(
      selection.withStep(
        found(
          step,
          steps.findLast((each) => each.name.includes(step)),
        ).id,
      ),
    );
  }
  if (when) {
    const fits = (_: unknown, frame: number) => {
      player.seek(frame);
      selection.settle();
      return when(source, store.detail);
    };
    found('such moment', source.recording.frames.find(fits));
  }
  selection.settle();
  return source;
}

/** The source of a recording that was cut in half. */
export function damaged(): RunSource {
  try {
    return new RecordingSource(transfers.slice(0, transfers.length / 2));
  } catch (error) {
    return noRun((error as Error).message);
  }
}

export function found<T>(what: string, value: T | undefined): T {
  if (value === undefined) throw new Error(`The recording has no ${what}. Change the story, or record again.`);
  return value;
}
