import type { ReactiveController } from 'lit';
import { runFacets, runPage } from '../../client/history-api';
import { pageRoutePath, type HistoryRoute } from '../../client/page-routes';
import type { ClientElement } from '../shared/client-element';
import { Request } from '../shared/request';

const WHILE_PUBLISHING_MILLIS = 1000;
/** The board tells nothing of what somebody decides about an archived run. */
const OTHERWISE_MILLIS = 15_000;

/** The page of runs that an address names and the filters' values, asked for again whenever they may have changed. */
export class HistoryFeed implements ReactiveController {
  readonly page;
  readonly facets;

  private timer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly host: ClientElement & { route: HistoryRoute }) {
    host.addController(this);
    this.page = new Request(
      host,
      () => pageRoutePath(host.route) + this.news(),
      async (signal) => {
        const { route } = host;
        clearTimeout(this.timer);
        const answer = await runPage(host.client.api, route, signal).catch((error: unknown) => {
          if (!signal.aborted) this.askAgainIn(OTHERWISE_MILLIS);
          throw error;
        });
        const publishing = answer.runs.some(({ standing }) => standing?.publication?.state === 'pending');
        if (!signal.aborted) this.askAgainIn(publishing ? WHILE_PUBLISHING_MILLIS : OTHERWISE_MILLIS);
        return { ...answer, route };
      },
    );
    this.facets = new Request(
      host,
      () => this.news(),
      (signal) => runFacets(host.client.api, signal),
    );
  }

  hostDisconnected(): void {
    clearTimeout(this.timer);
  }

  /** Changes when a run begins or ends, or is ejected, reviewed or published, but not with each result. */
  private news(): string {
    const { board } = this.host.client.feed;
    const runs = board?.runs.map(({ id, status, standing }) => [
      id,
      status,
      standing?.review?.revision,
      standing?.publication?.state,
    ]);
    return [board?.total, runs].join();
  }

  private askAgainIn(millis: number): void {
    clearTimeout(this.timer);
    if (!this.host.isConnected) return;
    this.timer = setTimeout(() => (document.hidden ? this.askAgainIn(millis) : void this.page.run()), millis);
  }
}
