import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import type { SuiteHistoryRoute } from '../../client/page-routes';
import type { Query } from '../../client/query';
import { TrendApi, trendKey } from '../../client/trend-api';
import { baseStyles } from '../../elements/shared/base-element';
import { breadcrumb, breadcrumbStyles } from '../../elements/shared/breadcrumb';
import { customElement } from '../../elements/shared/define';
import type { SuiteTrend, TrendSource } from '../../generated/records';
import { counted, formatName } from '../../view/format';
import { ClientElement } from '../shared/client-element';
import { pageStyles } from '../shared/page.styles';
import { Request } from '../shared/request';
import { switchStyles } from '../shared/switch.styles';
import { chartStyles } from '../trends/chart';
import { choiceList, noAnswer, scopeChoices, stillIndexing } from '../trends/parts';
import { trendStyles } from '../trends/trends.styles';
import { flakyLedger } from './flaky-ledger';
import { trendCharts, trendTable } from './trend-charts';

const SOURCES: Record<TrendSource, string> = { application: 'Application’s scenarios', build: 'Build’s tests' };

/**
 * One suite over time: charts of its full runs, and its flaky tests.
 *
 * @fires rb-title - What the tab should be called.
 */
@customElement('rb-suite-history-page')
export class SuiteHistoryPage extends ClientElement {
  static override styles = [baseStyles, pageStyles, breadcrumbStyles, switchStyles, trendStyles, chartStyles];

  /** What the reader chose. */
  @property({ attribute: false }) route: SuiteHistoryRoute = { page: 'history/suite' };

  private readonly trend = new Request(
    this,
    () => trendKey({ ...this.scope, source: this.route.source }, this.client.feed.board),
    (signal) => new TrendApi(this.client.api).trend({ ...this.scope, source: this.route.source }, signal),
  );

  private readonly ledger = new Request(
    this,
    () => trendKey(this.scope, this.client.feed.board),
    (signal) => new TrendApi(this.client.api).flaky(this.scope, signal),
  );

  private get scope(): Query {
    const { suite, repository, branch, environment, runs } = this.route;
    return { suite, repository, branch, environment, runs };
  }

  protected override updated(): void {
    this.emit('rb-title', [this.trend.value?.suite, 'Trends'].filter(Boolean).join(' · '));
  }

  protected override render() {
    const { router, api } = this.client;
    const trend = this.trend.problem ? undefined : this.trend.value;
    const trail = breadcrumb([
      { label: 'History', href: router.href({ page: 'history' }) },
      { label: trend?.suite ?? this.route.suite ?? 'Suite' },
    ]);
    if (!trend) return [trail, noAnswer(this.trend, 'the trends', 'There are no trends to show')];
    const { points, leftOut } = trend;
    const now = api.clock.now();
    const others = leftOut > 0 ? `The charts leave out ${counted(leftOut, 'partial or unfinished run')}.` : '';
    return html`${trail} ${this.renderHeading(trend)} ${stillIndexing(this.ledger)}
    ${
      points.length > 0
        ? [trendCharts(points, router, now), others ? html`<p class="muted">${others}</p>` : nothing]
        : html`<p class="card state">There is no full run to chart yet. Run the whole suite. ${others}</p>`
    }
    ${flakyLedger(this.ledger, this.route, router)} ${points.length > 0 ? trendTable(points, router, now) : nothing}`;
  }

  private renderHeading({ suite, repository, source, sources, choices }: SuiteTrend) {
    const { router } = this.client;
    const { branch, environment } = this.route;
    const choose = (change: Partial<SuiteHistoryRoute>) => router.go({ ...this.route, ...change });
    const button = (each: TrendSource) =>
      html`<button class="tool" aria-pressed=${each === source} @click=${() => choose({ source: each })}>
        ${SOURCES[each]}
      </button>`;
    return html`<div class="heading row">
      <h1>Trends of ${formatName(suite)}</h1>
      ${repository ? html`<span class="chip" title=${repository}>${repository}</span>` : nothing}
      <div class="choices row push">
        ${sources.some((each) => each !== source) ? html`<div class="switch" role="group" aria-label="Charts of">${sources.map(button)}</div>` : nothing}
        ${scopeChoices(choices, this.route, choose)}
        ${choiceList('Latest runs', '50', ['200', '500'], this.route.runs, (runs) => choose({ runs }))}
        <a class="button" href=${router.href({ page: 'history', suite, repository, branch, environment })}>All runs</a>
      </div>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-suite-history-page': SuiteHistoryPage;
  }
}
