import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { RunsRoute } from '../../client/route';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { banner, loading } from '../../elements/shared/messages';
import { Ticker } from '../../elements/shared/ticker';
import type { RunList } from '../../generated/records';
import { isLive } from '../../model/run-store';
import { counted } from '../../view/format';
import { ClientElement } from '../shared/client-element';
import { pageStyles } from '../shared/page.styles';
import { Request } from '../shared/request';
import { storedRunRow } from './stored-run-row';
import { styles } from './stored-runs.styles';

const PAGE_SIZE = 25;

/** All stored runs or those that match a search, the archive's included, newest first and a page at a time. */
@customElement('rb-stored-runs')
export class StoredRuns extends ClientElement {
  static override styles = [baseStyles, pageStyles, styles];

  /** The search, and how many newer runs to pass over. */
  @property({ attribute: false }) route: RunsRoute = { page: 'runs' };

  private readonly stored = new Request<RunList>(
    this,
    () => {
      const { board } = this.client.feed;
      // Asked again when a run begins, ends or is ejected.
      const runs = [board?.total, board?.runs.length, board?.runs.filter(isLive).length];
      return [this.route.q, this.route.offset, ...runs].join();
    },
    (signal) => this.client.api.runs({ q: this.route.q, offset: this.route.offset ?? 0, limit: PAGE_SIZE }, signal),
  );

  constructor() {
    super();
    new Ticker(this, () => 20_000);
  }

  protected override render() {
    const { value, problem } = this.stored;
    const retry = html`${problem} <button class="link" @click=${() => this.stored.run()}>Try again</button>`;
    return html`${problem ? banner('fail', retry, 'alert') : nothing}
    ${value ? this.renderList(value) : problem ? nothing : loading('runs')}`;
  }

  private renderList(list: RunList) {
    const { api, feed, router } = this.client;
    const { q } = this.route;
    if (list.runs.length === 0) {
      return html`<div class="card state"><h2>${q ? `No run matches “${q}”` : 'There are no runs here'}</h2></div>`;
    }
    const fresh = new Map(feed.board?.runs.map((run) => [run.id, run]));
    const href = (run: string) => router.href({ page: 'run', run, choice: {} });
    return html`<ul class="card" aria-label="Stored runs">
        ${repeat(
          list.runs,
          ({ id }) => id,
          (run) => storedRunRow(fresh.get(run.id) ?? run, href(run.id), api.clock.now()),
        )}
      </ul>
      ${this.renderPaging(list)}`;
  }

  private renderPaging({ runs, total }: RunList) {
    const { q, offset = 0 } = this.route;
    const next = offset + runs.length;
    const href = (from: number) => this.client.router.href({ ...this.route, offset: from, stored: true });
    return html`<nav class="row" aria-label="Pages">
      <span class="muted">${counted(total, 'run')} ${q ? 'found' : 'stored'}</span>
      <span class="row push">
        ${offset > 0 ? html`<a class="button" href=${href(Math.max(0, offset - PAGE_SIZE))}>Newer runs</a>` : nothing}
        ${next < total ? html`<a class="button" href=${href(next)}>Older runs</a>` : nothing}
      </span>
    </nav>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-stored-runs': StoredRuns;
  }
}
