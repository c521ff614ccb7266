import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import type { BuildEntry, RunnerEntry, RunnerTest } from '../../src/generated/records';
import { buildEntry, buildReport, manyTests, runnerBoard, runnerTest } from '../../src/testing/runner-boards';
import { runnerEntry } from '../../src/testing/runners';
import { MOUNT, serveRecorded } from './recorded-server';

// Fetched ahead, so that a story is whole when it is first drawn.
const loadParts = async () =>
  void (await Promise.all([
    import('../../src/pages/runner-page/runner-page'),
    import('../../src/pages/status-strip/strip-runners'),
  ]));

export default { title: 'Runners', loaders: [loadParts] };

const steps = [
  { depth: 0, kind: 'step', keyword: 'Given', name: 'a till with {amount}' },
  { depth: 0, kind: 'step', keyword: 'Then', name: 'the receipt shows it' },
] as const;
const TESTS = [
  runnerTest('dev.shop.TillTest', 'adds', { tags: ['fast'], expands: true }),
  runnerTest('dev.shop.TillTest', 'prints a receipt', { steps: [...steps] }),
  runnerTest('dev.shop.CartTest', 'starts empty'),
];

const runner = (some: Partial<RunnerEntry> = {}) =>
  runnerEntry({ startedAt: Date.now() - 7_200_000, builtAt: Date.now() - 180_000, environment: 'test', ...some });
const offline = { state: 'offline', lastSeenAt: Date.now() - 600_000, whyNot: 'It is not connected.' } as const;

function story(page: string, runners: RunnerEntry[], builds: BuildEntry[] = [], tests: RunnerTest[] = TESTS): StoryObj {
  const answers = {
    board: runnerBoard(runners, { builds }),
    'runners/a1': { runner: runners[0], tests },
    'builds/b1': buildReport(),
  };
  return {
    beforeEach: () => serveRecorded('open', answers),
    render: () => html`<rb-live-console mount=${MOUNT} page=${page}></rb-live-console>`,
  };
}

export const Worktrees = story(
  'runs',
  [runner(), runner({ id: 'a2', checkout: { branch: 'fees' }, match: 'unverified', ...offline })],
  [buildEntry({ state: 'building' })],
);
export const Tests = story('runners/a1', [runner()]);
export const TenThousandTests = story('runners/a1', [runner({ tests: 10_000 })], [], manyTests(10_000));
export const BuildFailed = story(
  'runners/a1',
  [runner({ state: 'buildFailed', whyNot: 'Its build failed.' })],
  [buildEntry()],
);
export const Offline = story('runners/a1', [runner(offline)]);
export const Unknown = story('runners/a1', []);
