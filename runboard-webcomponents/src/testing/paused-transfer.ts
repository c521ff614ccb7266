import type { Debugging, EntityUnion } from '../generated/records';
import { MemorySource } from './memory-source';
import { attempt, counts, step, summary, testCase } from './records';

export const SENDS = { file: 'bank/TransferScenarios.java', line: 48 };

/** A debug run that has been paused before step 13 for a minute. Step 11 has a result, and step 12 a note. */
export function pausedTransfer(some: Partial<Debugging> = {}): MemorySource {
  const debug: Debugging = {
    options: { breakpoints: [{ source: SENDS }], pauseOnFailure: true },
    pause: { number: 3, test: 1, title: 'When Alice sends 30', cause: 'breakpoint', since: 5250, until: 305_250 },
    pausing: false,
    pausedMillis: 5000,
    attemptPausedMillis: 5000,
    ...some,
  };
  const detail: EntityUnion[] = [
    attempt({ status: 'running', endedAt: undefined, pausedStep: debug.pause && 13 }),
    step(11, 'Alice has 100', { keyword: 'Given', startedAt: 0, endedAt: 200, result: { balance: 100 } }),
    step(12, 'the transfer', { kind: 'group', status: 'running', startedAt: 200 }),
    step(13, 'Alice sends 30', { keyword: 'When', parent: 12, status: 'planned', source: SENDS }),
    { entity: 'note', id: 20, attempt: 10, step: 12, at: 210, label: 'rate', value: '<b>1</b>' },
  ];
  const source = new MemorySource({
    summary: summary({ status: debug.pause ? 'paused' : 'running', counts: counts({ total: 1, running: 1 }), debug }),
    outline: [testCase(1, 'Settles both sides', { outcome: 'running' })],
    details: new Map([[1, detail]]),
  });
  source.time = 65_250;
  return source;
}
