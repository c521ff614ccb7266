import type { StoryObj } from '@storybook/web-components-vite';
import { html } from 'lit';
import { ConsoleClient } from '../../src/client/console-client';
import type { CatalogListing, ScheduleListing, Tick } from '../../src/generated/records';
import '../../src/pages/schedules/schedule-dialog';
import '../../src/pages/schedules/schedule-overview';
import { entry } from '../../src/testing/records';
import { schedule, scheduleListing, timing } from '../../src/testing/schedules';

import { idOfRun, MOUNT, serveRecorded } from './recorded-server';

export default { title: 'Schedules' };

const entries = [
  entry('Transfers', 'Settles both sides'),
  entry('Fraud', 'Freezes an account'),
  entry('Fraud', 'Thaws'),
];
const catalog: CatalogListing = { entries, collections: [], mostWorkers: 4, problems: [] };
const SCENARIO = 'Transfers/Settles both sides';

const tick = (daysAgo: number, some: Partial<Tick>): Tick => {
  const at = (timing().next[0] ?? 0) - daysAgo * 86_400_000;
  return { at, lastAt: at, count: 1, result: 'started', manual: false, ...some };
};
const nightly = schedule(SCENARIO, {
  ticks: [
    tick(2, { result: 'skipped', reason: 'Its previous run was unfinished.', run: idOfRun('failed') }),
    tick(3, { run: idOfRun('failed'), status: 'failed' }),
    tick(4, { result: 'missed', reason: 'The application was not running.' }),
  ],
});
const monthly = schedule('Fraud/Freezes an account', {
  id: 'monthly',
  timing: timing({ cron: '0 3 1 * *', words: 'cron 0 3 1 * *', frequency: 'rarely', rhythm: undefined }),
});
const listing = scheduleListing([nightly, monthly], catalog.entries.length);

function client(): ConsoleClient {
  const made = new ConsoleClient(new URL(MOUNT, location.href), 'scenarios?show=schedule');
  made.api.session = { application: 'bank', environment: 'test', standalone: false, rights: ['view', 'run', 'manage'] };
  return made;
}

const overview = (shown: ScheduleListing): StoryObj => ({
  render: () => html`<rb-schedule-overview .client=${client()} .listing=${shown}></rb-schedule-overview>`,
});

const dialog = (shown: ScheduleListing, { label, work, timing } = nightly): StoryObj => ({
  beforeEach: () => serveRecorded('open', { 'schedule-timing': timing }),
  render: () =>
    html`<rb-schedule-dialog
      .client=${client()}
      .listing=${shown}
      .catalog=${catalog}
      .subject=${{ name: label, work }}
    ></rb-schedule-dialog>`,
});

export const Upcoming = overview(listing);
export const NothingScheduled = overview(scheduleListing([], catalog.entries.length));
export const Builder = dialog(listing);
export const CronBeyondTheBuilder = dialog(listing, monthly);
