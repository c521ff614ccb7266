import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { comparison, newFailure, newFailures, REFUSED } from '../../src/testing/comparisons';
import { idOfRun, MOUNT, serveRecorded } from './recorded-server';

// Fetched ahead, so that a story is whole when it is first drawn.
const load = async () =>
  void (await Promise.all([
    import('../../src/pages/compare-page/compare-page'),
    import('../../src/pages/comparison/change-line'),
  ]));

export default { title: 'Comparison', loaders: [load] };

const changed = comparison({ newlyFailing: 60, stillFailing: 2, fixed: 1, slower: 3, added: 2 });

function story(page: string, more: Record<string, unknown> = {}): StoryObj {
  return {
    beforeEach: () =>
      serveRecorded('open', { compare: changed, 'compare/tests': newFailures(60), 'compare/causes': REFUSED, ...more }),
    render: () => html`<rb-live-console mount=${MOUNT} page=${page}></rb-live-console>`,
  };
}

const run = idOfRun('failed');
const inTheRun = Array.from({ length: 200 }, (_, test) => newFailure(test, { head: { run, test, outcome: 'failed' } }));

export const TwoRuns = story('compare?base=r0&head=r1');
export const SharedCauses = story('compare?base=r0&head=r1&show=causes');
export const NothingChosen = story('compare');
export const OnARunsPage = story(`runs/${run}`, { 'compare/tests': { total: inTheRun.length, tests: inTheRun } });
export const FirstRunOfABranch = story(`runs/${run}`, {
  compare: comparison({ noEarlierResult: 1 }, { base: undefined, otherBranch: changed.base }),
});
