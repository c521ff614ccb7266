import type { BuildEntry, BuildReport, RerunOffer, RunSummary, StartRequest } from '../generated/records';
import { FakeServer, type FakeStream } from './fake-server';
import { plainOutline } from './plain-suite';
import { board, changes, summary } from './records';
import { BROKEN_BUILD, offer, runnerEntry } from './runners';

const { outline, counts } = plainOutline([
  ['TillTest/opens'],
  ['TillTest/adds', { outcome: 'failed', message: 'expected 3, got 4' }],
  ['CartTest/empties'],
]);

/** A server with one JUnit run under any id, whose runners and build a test changes. A start leads back to it. */
export class ServedSuite {
  readonly server = new FakeServer();
  run: Partial<RunSummary> = {};

  private offer: RerunOffer;

  constructor(some: Partial<RerunOffer> = { runners: [runnerEntry()] }) {
    this.offer = offer(some);
    for (const run of ['r1', 'r2']) this.server.on(`GET api/runs/${run}/offer`, () => this.offer);
    this.server.on('GET api/builds/b1', (): BuildReport => BROKEN_BUILD.report);
    this.server.on('POST api/runs', () => ({ id: 'r1' }));
    this.server.onStream = (stream) => this.send(stream);
  }

  /** What was asked to be run, less what every request from a page has. */
  get started(): Partial<StartRequest>[] {
    return this.server
      .seen('POST api/runs')
      .map(({ body }) => ({ ...(body as object), page: undefined, via: undefined }));
  }

  change(some: Partial<RerunOffer>): void {
    this.offer = offer(some);
    this.announce();
  }

  announce(): void {
    for (const stream of this.server.openStreams) this.send(stream);
  }

  private send(stream: FakeStream): void {
    const { run: id, test } = stream.query;
    const origin = { via: 'page', label: 'Run all', user: 'alice' };
    const run = summary({
      id,
      suite: 'shop',
      catalogued: false,
      status: 'failed',
      counts,
      origin,
      checkout: runnerEntry().checkout,
      ...this.run,
    });
    const builds: BuildEntry[] = this.offer.marks?.brokenBuild ? [BROKEN_BUILD.entry] : [];
    stream.send('board', board({ runs: [run], runners: this.offer.runners, builds }));
    if (id) stream.send('changes', changes(outline, { summary: run }));
    if (test) stream.send('changes', changes([], { summary: run, test: Number(test) }));
  }
}
