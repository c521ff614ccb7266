import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { pageNumber, type TestHistoryRoute } from '../../client/page-routes';
import type { Query } from '../../client/query';
import { TrendApi, trendKey } from '../../client/trend-api';
import { baseStyles } from '../../elements/shared/base-element';
import { breadcrumb, breadcrumbStyles } from '../../elements/shared/breadcrumb';
import { customElement } from '../../elements/shared/define';
import type { TestHistory } from '../../generated/records';
import { counted, formatName } from '../../view/format';
import { formatRate, outcomesText } from '../../view/trend-text';
import { ClientElement } from '../shared/client-element';
import { pageStyles } from '../shared/page.styles';
import { noSuchPage, pager, pagerStyles, type Paging } from '../shared/pager';
import { Request } from '../shared/request';
import { chartStyles } from '../trends/chart';
import { noAnswer, scopeChoices, stillIndexing } from '../trends/parts';
import { trendStyles } from '../trends/trends.styles';
import { durationChart, resultTable, streakCard, variantRanking, type Surroundings } from './sections';

const PAGE = 30;

/**
 * One test over time: its pass rate, where it began to fail, its variants' ranking and its results.
 *
 * @fires rb-title - What the tab should be called.
 */
@customElement('rb-test-history-page')
export class TestHistoryPage extends ClientElement {
  static override styles = [baseStyles, pageStyles, breadcrumbStyles, pagerStyles, trendStyles, chartStyles];

  /** What the reader chose. */
  @property({ attribute: false }) route: TestHistoryRoute = { page: 'history/test' };

  private readonly history = new Request(
    this,
    () => trendKey(this.query, this.client.feed.board),
    (signal) => new TrendApi(this.client.api).history(this.query, signal),
  );

  private get page(): number {
    return pageNumber(this.route) ?? 1;
  }

  private get query(): Query {
    const { suite, repository, test, variant, occurrence, branch, environment } = this.route;
    const offset = (this.page - 1) * PAGE;
    return { suite, repository, test, variant, occurrence, branch, environment, offset, limit: PAGE };
  }

  protected override updated(): void {
    this.emit('rb-title', [this.history.value?.name, 'Test history'].filter(Boolean).join(' · '));
  }

  protected override render() {
    const { route, client } = this;
    const { router } = client;
    const history = this.history.problem ? undefined : this.history.value;
    const { suite, repository } = history ?? route;
    const { branch, environment } = route;
    const trail = breadcrumb([
      { label: 'History', href: router.href({ page: 'history' }) },
      ...(suite
        ? [{ label: suite, href: router.href({ page: 'history/suite', suite, repository, branch, environment }) }]
        : []),
      { label: history?.name ?? route.test ?? 'Test' },
    ]);
    if (!history) return [trail, noAnswer(this.history, 'the test’s history', 'There is no history to show')];
    const around = { router, route, now: client.api.clock.now() };
    return html`${trail} ${this.renderHeading(history)} ${stillIndexing(this.history)}
    ${history.streak ? streakCard(history.streak, around) : nothing}
    ${history.variants.length > 0 ? variantRanking(history, around) : nothing}
    ${history.results.length > 0 ? durationChart(history, around) : nothing} ${this.renderResults(history, around)}`;
  }

  private renderHeading({ name, identity, variant, occurrence, choices, tally, total, variants }: TestHistory) {
    const choose = (change: Partial<TestHistoryRoute>) =>
      this.client.router.go({ ...this.route, ...change, p: undefined });
    const together = variants.length > 0 && variants.every((rank) => rank.variant !== variant);
    return html`<div class="heading row">
        <h1>${formatName(name)}</h1>
        ${variant ? html`<span class="chip">variant ${variant}</span>` : nothing}
        ${together ? html`<span class="chip">all variants</span>` : nothing}
        ${occurrence ? html`<span class="chip" title="Its runs have several tests of this name.">repeat ${occurrence}</span>` : nothing}
        <div class="choices row push">${scopeChoices(choices, this.route, choose)}</div>
      </div>
      <div>
        <p class="identity muted"><code>${identity}</code></p>
        ${
          total > 0
            ? html`<p>
                <strong>Pass rate ${formatRate(tally.passRate)}</strong> in its latest ${counted(tally.runs, 'run')}:
                ${outcomesText(tally)}${together ? ', counting each variant' : ''}
              </p>`
            : nothing
        }
      </div>`;
  }

  private renderResults(history: TestHistory, around: Surroundings) {
    const { total, results } = history;
    const href: Paging['href'] = (p) => around.router.href({ ...this.route, p });
    const paging = { page: this.page, size: PAGE, total, noun: 'result', href };
    if (total === 0)
      return html`<p class="card state">No finished run here has this test. Choose another branch or environment.</p>`;
    if (results.length === 0 && (this.page - 1) * PAGE >= total)
      return html`<div class="card">${noSuchPage(paging)}</div>`;
    return html`<section class="card" aria-label="Results">
        <div class="bar"><h2>${counted(total, 'result')}</h2></div>
        ${resultTable(history, around)}
      </section>
      ${total > PAGE ? pager(paging) : nothing}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-test-history-page': TestHistoryPage;
  }
}
