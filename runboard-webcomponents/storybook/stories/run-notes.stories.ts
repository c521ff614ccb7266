import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import type { RerunOffer } from '../../src/generated/records';
import { board } from '../../src/testing/records';
import { BROKEN_BUILD, offer, runnerEntry } from '../../src/testing/runners';
import { idOfRun, MOUNT, serveRecorded } from './recorded-server';

// Fetched ahead, so that a story is whole when it is first drawn.
const loadNotes = async () => void (await import('../../src/pages/run-page/run-notes'));

export default { title: 'Run buttons', loaders: [loadNotes] };

const run = idOfRun('failed');
const one = [runnerEntry()];

function story(some: Partial<RerunOffer>): StoryObj {
  const builds = some.marks?.brokenBuild ? [BROKEN_BUILD.entry] : [];
  return {
    beforeEach: () =>
      serveRecorded('open', {
        board: board({ runners: some.runners ?? [], builds }),
        [`runs/${run}/offer`]: offer(some),
        'builds/b1': BROKEN_BUILD.report,
      }),
    render: () => html`<rb-live-console mount=${MOUNT} page="runs/${run}"></rb-live-console>`,
  };
}

export const OneRunner = story({ runners: one });
export const TwoRunners = story({
  runners: [...one, runnerEntry({ id: 'b2', warm: false, checkout: { branch: 'fees' } })],
});
export const BeforeTheLastRebuild = story({ runners: one, marks: { beforeRebuild: true } });
export const BrokenBuild = story({ runners: one, marks: { beforeRebuild: false, brokenBuild: 'b1' } });
