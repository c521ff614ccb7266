import { nothing } from 'lit';
import type { ConsoleClient } from '../../client/console-client';
import type { Actions } from '../../elements/shared/actions';
import type { RunnerEntry, RunSummary } from '../../generated/records';
import { isLive, isQueuedHere } from '../../model/run-store';
import { runnableIds } from '../../view/catalog-features';
import type { RunChoice } from '../../view/selection';
import { formatLinks } from '../shared/format-links';
import { runnerAction } from '../shared/runner-action';
import { removeAction } from '../shared/runner-parts';
import type { Suite } from '../../view/board-suites';

/** The board's links and buttons, and why a button cannot work. */
export class BoardControls {
  constructor(
    private readonly client: ConsoleClient,
    private readonly actions: Actions,
    readonly showErrors: (build: string) => void,
  ) {}

  readonly now = (): number => this.client.api.clock.now();

  href(run: RunSummary, choice: RunChoice = {}): string {
    return this.client.router.href({ page: 'run', run: run.id, choice });
  }

  trendsHref({ name, repository }: Suite): string {
    return this.client.router.href({ page: 'history/suite', suite: name, repository });
  }

  runnerHref({ id }: RunnerEntry): string {
    return this.client.router.href({ page: 'runner', runner: id });
  }

  isBeforeRebuild({ id }: RunSummary): boolean {
    return this.client.feed.board?.marks[id]?.beforeRebuild ?? false;
  }

  exports(run: RunSummary) {
    return formatLinks(this.client.api, run);
  }

  runAll() {
    const { client } = this;
    const run = async () => {
      const { entries } = await client.api.catalog();
      const ids = runnableIds(entries);
      if (ids.length === 0) throw new Error('No scenario can run here. The Scenarios page says why, and what to do.');
      await client.start(ids);
    };
    return this.actions.button({ label: 'Run all', play: true, primary: true, refusal: client.refusal, run });
  }

  /** @param name of the suite, and of the checkout where there are several */
  runAllOn(runner: RunnerEntry, name: string) {
    const look = { label: 'Run all', name: `${name}: Run all`, primary: true };
    return this.actions.button(runnerAction(this.client, runner, { all: true }, look));
  }

  remove(runner: RunnerEntry, name: string) {
    return this.actions.button(removeAction(this.client, runner, name));
  }

  /** The board cannot stop a process that only publishes to it. */
  cancel(run: RunSummary) {
    if (!isLive(run) || !isQueuedHere(run)) return nothing;
    const { api, refusal } = this.client;
    return this.actions.button({
      label: 'Cancel',
      refusal: refusal ?? (run.reason && 'The run is already being cancelled.'),
      run: () => api.cancel(run.id),
    });
  }

  eject(run: RunSummary) {
    return this.actions.button({
      label: 'Eject',
      refusal: this.whyNoEject(run),
      run: () => this.client.api.eject(run.id),
    });
  }

  private whyNoEject(run: RunSummary): string | undefined {
    const { api, feed } = this.client;
    if (!api.session?.rights.includes('manage')) return 'Ejecting a run needs the "manage" right.';
    if (isLive(run)) return 'A live run cannot be ejected. Wait until it ends or is orphaned.';
    return feed.connection === 'disconnected' ? 'The console is not connected to the application.' : undefined;
  }
}
