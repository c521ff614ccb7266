import { nothing } from 'lit';
import type { ConsoleClient } from '../../client/console-client';
import type { Actions } from '../../elements/shared/actions';
import type { RunSummary } from '../../generated/records';
import { isLive } from '../../model/run-store';
import { runnableIds } from '../../view/catalog-features';
import type { RunChoice } from '../../view/selection';
import { formatLinks } from '../shared/format-links';

/** The board's links and buttons, and why a button cannot work. */
export class BoardControls {
  constructor(
    private readonly client: ConsoleClient,
    private readonly actions: Actions,
  ) {}

  readonly now = (): number => this.client.api.clock.now();

  href(run: RunSummary, choice: RunChoice = {}): string {
    return this.client.router.href({ page: 'run', run: run.id, choice });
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

  /** The board cannot stop a process that only publishes to it. */
  cancel(run: RunSummary) {
    if (!run.catalogued || !isLive(run)) return nothing;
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
