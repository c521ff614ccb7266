import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import answers from '../fixtures/answers.json';
import { idOfRun, MOUNT, serveRecorded } from './recorded-server';

// Fetched ahead, so that a story is whole when it is first drawn.
const loadPage = async () => void (await import('../../src/pages/collection-page/collection-page'));

export default { title: 'Collection page', loaders: [loadPage] };

function story(collection: string, run?: string): StoryObj {
  const runs = answers.board.runs.filter(({ id }) => id === run).map((summary) => ({ ...summary, collection }));
  const page = `scenarios?collection=${encodeURIComponent(collection)}`;
  return {
    beforeEach: () => serveRecorded('open', { 'collection-runs': { runs } }),
    render: () => html`<rb-live-console mount=${MOUNT} page=${page}></rb-live-console>`,
  };
}

export const AfterARun = story('feature:Transfers', idOfRun('failed'));
export const NotRunYet = story('smoke');
export const NoSuchCollection = story('weekly');
