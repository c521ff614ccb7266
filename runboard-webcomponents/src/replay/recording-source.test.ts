import { expect, test } from 'vitest';
import type { EntityUnion, Recording } from '../generated/records';
import { parsed, statements, transfers } from '../testing/recordings';
import { RecordingSource } from './recording-source';
import { RunStore } from '../model/run-store';

/** What a live page would hold after these frames. */
function playedForward({ frames }: Recording, last: number, test: number): RunStore {
  const store = new RunStore();
  store.open(test);
  for (const { changes } of frames.slice(0, last + 1)) for (const each of changes) store.apply(each);
  return store;
}

function contents({ summary, outline, detail }: RunStore) {
  const below = (id: number): (EntityUnion | readonly EntityUnion[])[] =>
    detail?.steps
      .under(id)
      .flatMap((step) => [step, detail.checks.under(step.id), detail.edgesInto.under(step.id), ...below(step.id)]) ??
    [];
  return [
    summary,
    outline.allTests,
    outline.testsWith('running'),
    detail?.attempts.map((each) => [each, below(each.id)]),
  ];
}

test.each([
  ['transfers', transfers],
  ['statements', statements],
])('after any seeks in %s, the store holds what playing forward gives', (_, text) => {
  const source = new RecordingSource(text);
  const recording = parsed(text);
  const tests = source.store.outline.allTests.map(({ id }) => id);
  let seed = 1;
  const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
  let open = tests[0] ?? 0;
  source.openTest(open);

  for (let move = 0; move < 150; move++) {
    const frame = random(recording.frames.length);
    source.player.seek(frame);
    if (random(4) === 0) source.openTest((open = tests[random(tests.length)] ?? 0));
    expect(contents(source.store)).toEqual(contents(playedForward(recording, frame, open)));
  }
});
