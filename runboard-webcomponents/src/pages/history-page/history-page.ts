import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { PAGE_SIZE } from '../../client/history-api';
import { pageNumber, pageRoutePath, type HistoryRoute } from '../../client/page-routes';
import { galleryAddress } from '../../client/publish-api';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { banner, loading, tryAgain } from '../../elements/shared/messages';
import { focusSearchField } from '../../elements/shared/search-field';
import type { RunPage } from '../../generated/records';
import '../queue-panel/queue-panel';
import '../run-list/run-list';
import type { Sorting } from '../run-list/run-list';
import { ClientElement } from '../shared/client-element';
import { contextMenuStyles } from '../shared/context-menu';
import { pageStyles } from '../shared/page.styles';
import { noSuchPage, pager, pagerStyles, type Paging } from '../shared/pager';
import { tabStyles } from '../shared/tabs';
import { currentToggle, filterFields, isNarrowed, withoutFilters } from './filter-bar';
import { HistoryFeed } from './history-feed';
import { styles } from './history-page.styles';
import { RunSelection } from './run-selection';
import { TypedSearch } from './typed-search';
import { worklistOf, worklistTabs } from './worklists';

/**
 * Every stored run, or a worklist of them, as the server has searched, filtered, sorted and paged them.
 *
 * @fires rb-title - What the tab should be called.
 */
@customElement('rb-history-page')
export class HistoryPage extends ClientElement {
  static override styles = [baseStyles, pageStyles, contextMenuStyles, tabStyles, pagerStyles, styles];

  /** What the reader chose. */
  @property({ attribute: false }) route: HistoryRoute = { page: 'history' };

  private readonly feed: HistoryFeed = new HistoryFeed(this);
  private readonly selection: RunSelection = new RunSelection(this, () => this.feed.page.run());
  private readonly search = new TypedSearch(
    this,
    () => this.route.q,
    // One entry for Back, however often the words are changed.
    (q) => this.change({ q }, this.route.q !== undefined && q !== undefined),
  );

  focusSearch(): void {
    focusSearchField(this.renderRoot);
  }

  protected override updated(changed: PropertyValues<this>): void {
    this.emit('rb-title', this.route.list ? `${worklistOf(this.route).label} · History` : 'History');
    const before = changed.get('route');
    if (before && before.p !== this.route.p) {
      this.renderRoot.querySelector('.filters')?.scrollIntoView({ block: 'nearest' });
    }
  }

  private change(change: Partial<HistoryRoute>, replace = false): void {
    this.client.router.go({ ...this.route, p: undefined, ...change }, replace);
  }

  private href(change: Partial<HistoryRoute>): string {
    return this.client.router.href({ ...this.route, p: undefined, ...change });
  }

  protected override render() {
    const { client, route, feed } = this;
    const { value, problem } = feed.page;
    // While an answer is on its way the last one stays, but it must not pass for one that was refused.
    const answer = problem && value && pageRoutePath(value.route) !== pageRoutePath(route) ? undefined : value;
    const change = (some: Partial<HistoryRoute>) => this.change(some);
    const executes = !client.api.session?.standalone || !!client.feed.board?.runners.length;
    const wrong = html`<p>
      ${problem} ${tryAgain(() => feed.page.run())} or
      <a href=${client.router.href({ page: 'history' })}>show all runs</a>.
    </p>`;
    return html`<div class="heading row">
        <h1>History</h1>
        <a href=${galleryAddress(client)} target="_blank">Published reports</a>
        ${this.search.field('Search runs')}
      </div>
      <div class="tab-bar row">
        ${worklistTabs(route, answer?.lists, client.router)}
        ${executes ? html`<rb-queue-panel class="push" stops-only .client=${client}></rb-queue-panel>` : nothing}
      </div>
      <div class="filters row" role="group" aria-label="Filters">
        ${filterFields(route, feed.facets.value, change)} ${currentToggle(route, answer?.hidden, change)}
        ${isNarrowed(route) ? html`<a href=${client.router.href(withoutFilters(route))}>Clear filters</a>` : nothing}
      </div>
      ${problem && !client.feed.problem ? banner('fail', wrong, 'alert') : nothing}
      ${feed.facets.problem && !problem ? banner('warn', `The filters cannot be offered. ${feed.facets.problem}`, 'status') : nothing}
      ${this.selection.messages()} ${answer ? this.renderAnswer(answer) : problem ? nothing : loading('the runs')}`;
  }

  private renderAnswer(answer: RunPage & { route: HistoryRoute }) {
    const { client, selection } = this;
    const { runs, total, lastOffset, route } = answer;
    const page = pageNumber(route);
    if (total === 0) return this.renderEmpty(answer);
    if (page === undefined) {
      return html`<div class="card state">
        <h2>“${route.p}” is not the number of a page</h2>
        <a class="button" href=${this.href({})}>Go to the first page</a>
      </div>`;
    }
    const paging: Paging = { page, size: PAGE_SIZE, total, noun: 'run', href: (p) => this.href({ p }) };
    if (lastOffset !== undefined) return html`<div class="card">${noSuchPage(paging)}</div>`;
    return html`${selection.bar(runs)}
      <rb-run-list
        .client=${client}
        .runs=${runs}
        .label=${worklistOf(route).label}
        .selected=${selection.ids}
        .sorting=${this.sorting()}
        @rb-runs-selected=${({ detail }: HTMLElementEventMap['rb-runs-selected']) => selection.select(detail, runs)}
        @rb-run-menu=${({ detail }: HTMLElementEventMap['rb-run-menu']) => selection.openMenu(detail.run, detail.event)}
        class="card"
      ></rb-run-list>
      ${pager(paging)}`;
  }

  private sorting(): Sorting {
    const { sort = 'time', order = sort === 'suite' ? 'asc' : 'desc' } = this.route;
    const reversed = order === 'asc' ? 'desc' : 'asc';
    return {
      sort,
      descending: order === 'desc',
      href: (by) => this.href({ sort: by, order: by === sort ? reversed : undefined }),
    };
  }

  private renderEmpty({ note, hidden, lastOffset, route }: RunPage & { route: HistoryRoute }) {
    const [title, text] = worklistOf(route).empty;
    if (!isNarrowed(route)) {
      return html`<div class="card state" role="status">
        <h2>${title}</h2>
        <p>${text}</p>
      </div>`;
    }
    return html`<div class="card state" role="status">
      <h2>No run matches</h2>
      ${note && lastOffset === undefined ? html`<p>${note}</p>` : nothing}
      ${
        hidden
          ? html`<a class="button" href=${this.href({ current: undefined })}>Show every version</a>`
          : html`<a class="button" href=${this.client.router.href(withoutFilters(route))}>Show the whole list</a>`
      }
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-history-page': HistoryPage;
  }
}
