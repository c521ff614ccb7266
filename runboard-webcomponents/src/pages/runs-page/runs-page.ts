import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import { Actions } from '../../elements/shared/actions';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { banner, loading } from '../../elements/shared/messages';
import { focusSearchField, searchField } from '../../elements/shared/search-field';
import { Ticker } from '../../elements/shared/ticker';
import type { RunList, RunSummary } from '../../generated/records';
import { isLive } from '../../model/run-store';
import { counted } from '../../view/format';
import { ClientElement } from '../shared/client-element';
import { pageStyles } from '../shared/page.styles';
import { Request } from '../shared/request';
import { runRow } from './run-row';
import { styles } from './runs-page.styles';

const PAGE_SIZE = 25;

/** Recent runs, live ones first. A search or an older page comes from the store instead of the live board. */
@customElement('rb-runs-page')
export class RunsPage extends ClientElement {
  static override styles = [baseStyles, pageStyles, styles];

  /** The words to search for. */
  @property() q: string | undefined;
  /** How many newer runs to pass over. */
  @property({ type: Number }) offset = 0;

  private readonly actions = new Actions(this);
  private readonly stored = new Request<RunList>(
    this,
    () => {
      const { board } = this.client.feed;
      // Asked again when a run begins or ends.
      return this.onBoard ? undefined : [this.q, this.offset, board?.total, board?.runs.filter(isLive).length].join();
    },
    (signal) => this.client.api.runs({ q: this.q, offset: this.offset, limit: PAGE_SIZE }, signal),
  );

  constructor() {
    super();
    new Ticker(this, () => (this.client.feed.board?.runs.some(isLive) ? 250 : 20_000));
  }

  focusSearch(): void {
    focusSearchField(this.renderRoot);
  }

  private get onBoard(): boolean {
    return !this.q && this.offset === 0;
  }

  protected override render() {
    const { feed, router } = this.client;
    const list = this.onBoard ? feed.board : this.stored.value;
    return html`<div class="heading row">
        <h1>Runs</h1>
        ${list?.total ? html`<span class="muted">${counted(list.total, 'run')} ${this.q ? 'found' : 'stored'}</span>` : nothing}
        ${searchField('Search runs', this.q, (q) => router.go({ page: 'runs', q }, true))}
      </div>
      ${feed.board?.notices.map((notice) => banner('warn', notice, 'status'))} ${this.actions.outcome()}
      ${this.stored.problem ? banner('fail', this.stored.problem, 'alert') : nothing}
      ${list ? this.renderList(list) : this.stored.problem || feed.problem ? nothing : loading('runs')}`;
  }

  private renderList(list: RunList) {
    if (list.runs.length === 0) return this.renderEmpty();
    const fresh = new Map(this.client.feed.board?.runs.map((run) => [run.id, run]));
    return html`<ul class="card" aria-label="Runs">
        ${repeat(
          list.runs,
          ({ id }) => id,
          (run) => this.renderRun(fresh.get(run.id) ?? run),
        )}
      </ul>
      ${this.renderPaging(list)}`;
  }

  private renderRun(run: RunSummary) {
    const { api, router, refusal } = this.client;
    const cancel = this.actions.button({ label: 'Cancel', refusal, run: () => api.cancel(run.id) });
    return runRow(run, router.href({ page: 'run', run: run.id, choice: {} }), api.clock.now(), cancel);
  }

  private renderPaging({ runs, total }: RunList) {
    const older = this.offset + runs.length < total;
    if (!older && this.offset === 0) return nothing;
    // The board lifts an old run that is still live out of its place, so it must not count as passed over.
    const oldest = runs.at(-1)?.openedAt ?? 0;
    const next = this.offset + runs.filter(({ openedAt }) => openedAt >= oldest).length;
    const href = (offset: number) => this.client.router.href({ page: 'runs', q: this.q, offset });
    return html`<nav class="row" aria-label="Pages">
      ${this.offset > 0 ? html`<a class="button" href=${href(Math.max(0, this.offset - PAGE_SIZE))}>Newer runs</a>` : nothing}
      ${older ? html`<a class="button push" href=${href(next)}>Older runs</a>` : nothing}
    </nav>`;
  }

  private renderEmpty() {
    const { router } = this.client;
    return this.onBoard
      ? html`<div class="card state">
          <h2>No runs yet</h2>
          <p>Run a scenario, and watch it here as it goes.</p>
          <a class="button primary" href=${router.href({ page: 'scenarios' })}>Choose a scenario</a>
        </div>`
      : html`<div class="card state">
          <h2>${this.q ? `No run matches “${this.q}”` : 'There are no older runs'}</h2>
          <a class="button" href=${router.href({ page: 'runs' })}>Show recent runs</a>
        </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-runs-page': RunsPage;
  }
}
