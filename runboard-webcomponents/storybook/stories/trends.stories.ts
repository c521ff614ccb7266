import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { ConsoleClient } from '../../src/client/console-client';
import { summary, testCase } from '../../src/testing/records';
import { flakyLedger, suiteTrend, testHistory } from '../../src/testing/trends';
import { MOUNT, serveRecorded } from './recorded-server';

// Fetched ahead, so that a story is whole when it is first drawn.
const loadParts = async () =>
  void (await Promise.all([
    import('../../src/pages/suite-history-page/suite-history-page'),
    import('../../src/pages/test-history-page/test-history-page'),
    import('../../src/pages/trends/test-strip'),
  ]));

export default { title: 'Trends', loaders: [loadParts] };

function story(page: string, answers: Record<string, object>): StoryObj {
  return {
    beforeEach: () => serveRecorded('open', answers),
    render: () => html`<rb-live-console mount=${MOUNT} page=${page}></rb-live-console>`,
  };
}

const TEST = 'history/test?suite=bank&test=Fees/Charges&variant=premium';
const SUITE = 'history/suite?suite=bank';

export const FailingTest = story(TEST, { 'test-history': testHistory() });
export const StillIndexing = story(TEST, { 'test-history': testHistory({ indexing: 1200, variants: [] }) });
export const Suite = story(SUITE, { trends: suiteTrend(), flaky: flakyLedger() });
export const NoFullRun = story(SUITE, {
  trends: suiteTrend({ points: [], sources: [], source: undefined }),
  flaky: flakyLedger({ total: 0, tests: [], unknownCode: 0 }),
});

export const Strip: StoryObj = {
  beforeEach: () => serveRecorded('open', { 'test-history': testHistory() }),
  render: () =>
    html`<rb-test-strip
      .style=${'width: 130px'}
      .client=${new ConsoleClient(new URL(MOUNT, location.href), '')}
      .run=${summary()}
      .test=${testCase(2, 'Charges')}
    ></rb-test-strip>`,
};
