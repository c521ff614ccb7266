import type { StoryObj } from '@storybook/web-components-vite';
import { html, type TemplateResult } from 'lit';
import { ConsoleClient } from '../../src/client/console-client';
import type { Notification, Standing } from '../../src/generated/records';
import '../../src/pages/notifications/notifications';
import '../../src/pages/review/review-panel';
import '../../src/pages/review/run-review';
import { board, summary } from '../../src/testing/records';
import { planRunsEnded, review, runEnded, standing } from '../../src/testing/reviews';
import { MOUNT, serveRecorded } from './recorded-server';

export default { title: 'Review and notifications' };

const first = review({ verdict: 'flaky', note: 'It passes alone.', by: 'Bob', selfGiven: true });
const second = review({ revision: 2 });
const failed = (some: Partial<Standing>) => summary({ status: 'failed', standing: standing(some) });

function story(draw: (client: ConsoleClient) => TemplateResult, notifications: Notification[] = []): StoryObj {
  return {
    beforeEach: () =>
      serveRecorded('open', {
        'runs/r1/reviews': { reviews: [first, second] },
        notifications: { notifications, cursor: 1, incomplete: false },
      }),
    render: () => {
      const client = new ConsoleClient(new URL(MOUNT, location.href), 'runs');
      client.api.session = { application: 'bank', environment: 'test', standalone: false, rights: ['view', 'manage'] };
      client.feed.board = board({ notified: 1 });
      return draw(client);
    },
  };
}

const line = (some: Partial<Standing>) =>
  story((client) => html`<rb-run-review .client=${client} .run=${failed(some)}></rb-run-review>`);

export const NotReviewed = line({});
export const Reviewed = line({ review: second });
export const OutOfDate = line({ lapsed: second });
export const Form = story(
  (client) => html`<rb-review-panel .client=${client} .run=${failed({ review: second })}></rb-review-panel>`,
);
export const Notifications = story(
  (client) => html`<rb-notifications .client=${client} .style=${'justify-content: end'}></rb-notifications>`,
  [runEnded({ status: 'failed', firstFailure: 'Fee: expected 2 but was 4' }), ...planRunsEnded(100)],
);
