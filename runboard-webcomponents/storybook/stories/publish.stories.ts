import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { ConsoleClient } from '../../src/client/console-client';
import type { Standing } from '../../src/generated/records';
import '../../src/pages/publish/run-publish';
import { summary } from '../../src/testing/records';
import { MOUNT, serveRecorded } from './recorded-server';

export default { title: 'Publishing' };

const at = 1_800_000_000_000;

function story(some: Partial<Standing>): StoryObj {
  return {
    beforeEach: () => serveRecorded('open'),
    render: () => {
      const client = new ConsoleClient(new URL(MOUNT, location.href), 'runs');
      client.api.session = { application: 'bank', environment: 'test', standalone: false, rights: ['view', 'manage'] };
      const run = summary({ standing: { reviewable: false, publishable: true, ...some } });
      return html`<rb-run-publish .client=${client} .run=${run}></rb-run-publish>`;
    },
  };
}

export const Publishable = story({});
export const NotReviewed = story({ publishable: false, whyNot: 'It did not pass. Review it first.' });
export const Pending = story({ publication: { state: 'pending', at } });
export const Published = story({
  publication: { state: 'published', at, by: 'Alice', location: 'api/gallery/a.html' },
});
export const Failed = story({
  publication: { state: 'failed', at, problem: 'The sink did not answer within 300 s.' },
});
