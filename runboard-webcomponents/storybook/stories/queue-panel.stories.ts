import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import type { QueueState } from '../../src/generated/records';
import { contended, queued } from '../../src/testing/queues';
import { board, summary } from '../../src/testing/records';
import { MOUNT, serveRecorded } from './recorded-server';

// Fetched ahead, so that a story is whole when it is first drawn.
const loadPanel = async () => void (await import('../../src/pages/queue-panel/queue-panel'));

export default { title: 'Queue panel', loaders: [loadPanel] };

function story(queue: QueueState): StoryObj {
  return {
    beforeEach: () =>
      serveRecorded('open', { board: board({ runs: [summary({ id: 'a', status: 'running' })], queue }) }),
    render: () => html`<rb-live-console mount=${MOUNT} page="runs"></rb-live-console>`,
  };
}

export const ThreeProducers = story(contended());
export const Full = story(contended(Array.from({ length: 100 }, (_, at) => queued(`w${at}`, at + 1))));
