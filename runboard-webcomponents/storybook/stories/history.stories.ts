import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import type { RunPage } from '../../src/generated/records';
import { RUN_FACETS, runPage } from '../../src/testing/stored-runs';
import { MOUNT, serveRecorded } from './recorded-server';

// Fetched ahead, so that a story is whole when it is first drawn.
const loadPage = async () => void (await import('../../src/pages/history-page/history-page'));

export default { title: 'History', loaders: [loadPage] };

function story(page: string, answer: Partial<RunPage> = {}): StoryObj {
  return {
    beforeEach: () => serveRecorded('open', { runs: runPage(answer), 'run-facets': RUN_FACETS }),
    render: () => html`<rb-live-console mount=${MOUNT} page=${page}></rb-live-console>`,
  };
}

export const Runs = story('history');
export const CurrentVersionOnly = story('history?branch=main&current=1', { hidden: 140 });
export const PastTheEnd = story('history?p=9', { runs: [], lastOffset: 50 });
export const NothingToReview = story('history/unreviewed', {
  total: 0,
  runs: [],
  lists: { runs: 60, failures: 2, unreviewed: 0, unpublished: 58 },
});
