import { css, html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import type { PlansRoute } from '../../client/page-routes';
import { RUNS_PER_PAGE, type PlanRunChoice } from '../../client/plan-api';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { loading } from '../../elements/shared/messages';
import type { RunList } from '../../generated/records';
import { pager } from '../history-page/pager';
import '../run-list/run-list';
import { ClientElement } from '../shared/client-element';
import { trouble } from './parts';
import { PlanQuestion } from './plan-question';
import { comeBack, leaveBy } from './return-point';

/** The runs of a cell or a rung, or a plan's unreviewed ones, in the plan's order. */
@customElement('rb-plan-runs')
export class PlanRuns extends ClientElement {
  static override styles = [
    baseStyles,
    css`
      .foot {
        padding: 6px var(--_space);
        border-top: 1px solid var(--_border);
      }

      .pager [aria-current] {
        border-color: var(--_accent);
        background: var(--_selected);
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
    return /^[1-9]\d{0,5}$/.test(this.route.p ?? '') ? Number(this.route.p) : 1;
  }

  protected override updated(): void {
    if (this.arrived || !this.runs.last) return;
    this.arrived = true;
    const list = this.renderRoot.querySelector('rb-run-list');
    void (list ?? this).updateComplete.then(() => comeBack(this.client.router, list ?? this));
  }

  protected override render() {
    const { last, error } = this.runs;
    return html`${last ? this.renderRuns(last) : error ? nothing : loading('the runs')} ${trouble(this.runs)}`;
  }

  private renderRuns({ runs, total }: RunList) {
    const { router } = this.client;
    const href = (page: number) => router.href({ ...this.route, p: page > 1 ? String(page) : undefined });
    if (total === 0)
      return html`<p class="state">${this.choice.list ? 'No failure awaits a review.' : 'No runs to list.'}</p>`;
    if (runs.length === 0) {
      return html`<p class="state">There is no page ${this.page}. <a href=${href(1)}>Show the first</a></p>`;
    }
    return html`<rb-run-list
        .client=${this.client}
        .runs=${runs}
        .label=${this.label}
        @click=${(event: Event) => leaveBy(router, event)}
      ></rb-run-list>
      <div class="foot">${pager(this.page, total, href, RUNS_PER_PAGE)}</div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-plan-runs': PlanRuns;
  }
}
