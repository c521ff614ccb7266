import { css, html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { pageNumber, type PlansRoute } from '../../client/page-routes';
import { RUNS_PER_PAGE, type PlanRunChoice } from '../../client/plan-api';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { loading } from '../../elements/shared/messages';
import type { RunList } from '../../generated/records';
import '../run-list/run-list';
import { ClientElement } from '../shared/client-element';
import { noSuchPage, pager, pagerStyles, type Paging } from '../shared/pager';
import { PlanQuestion } from './plan-question';
import { comeBack, leaveBy } from './return-point';

/** The runs of a cell or a rung, or a plan's unreviewed ones, in the plan's order. */
@customElement('rb-plan-runs')
export class PlanRuns extends ClientElement {
  static override styles = [
    baseStyles,
    pagerStyles,
    css`
      .foot {
        padding: 6px var(--_space);
        border-top: 1px solid var(--_border);
      }

      .state {
        padding: var(--_space);
      }
    `,
  ];

  /** The plan, and the page of runs. */
  @property({ attribute: false }) route: PlansRoute = { page: 'plans' };
  @property({ attribute: false }) choice: PlanRunChoice = {};
  /** The list's accessible name. */
  @property() label = 'Runs';

  private arrived = false;
  private readonly runs: PlanQuestion<{ id: string; choice: PlanRunChoice; page: number }, RunList> = new PlanQuestion(
    this,
    () => (this.route.plan ? { id: this.route.plan, choice: this.choice, page: this.page } : undefined),
    (plans, { id, choice, page }, signal) => plans.runs(id, choice, page, signal),
    () => this.client.feed.board?.runs.map(({ id, status, standing }) => [id, status, standing]),
  );

  private get page(): number {
    return pageNumber(this.route) ?? 1;
  }

  protected override updated(): void {
    if (this.arrived || !this.runs.last) return;
    this.arrived = true;
    const list = this.renderRoot.querySelector('rb-run-list');
    void (list ?? this).updateComplete.then(() => comeBack(this.client.router, list ?? this));
  }

  protected override render() {
    const { last, error } = this.runs;
    return html`${last ? this.renderRuns(last) : error ? nothing : loading('the runs')} ${this.runs.trouble()}`;
  }

  private renderRuns({ runs, total }: RunList) {
    const { router } = this.client;
    const href: Paging['href'] = (p) => router.href({ ...this.route, p });
    const paging = { page: this.page, size: RUNS_PER_PAGE, total, noun: 'run', href };
    if (total === 0)
      return html`<p class="state">${this.choice.list ? 'No failure awaits a review.' : 'No runs to list.'}</p>`;
    if (runs.length === 0) return noSuchPage(paging);
    return html`<rb-run-list
        .client=${this.client}
        .runs=${runs}
        .label=${this.label}
        @click=${(event: Event) => leaveBy(router, event)}
      ></rb-run-list>
      <div class="foot">${pager(paging)}</div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-plan-runs': PlanRuns;
  }
}
