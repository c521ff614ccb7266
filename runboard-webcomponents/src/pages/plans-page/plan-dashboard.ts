import { html } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { PlansRoute } from '../../client/page-routes';
import type { PlanRunChoice } from '../../client/plan-api';
import { baseStyles } from '../../elements/shared/base-element';
import { breadcrumb, breadcrumbStyles } from '../../elements/shared/breadcrumb';
import { customElement } from '../../elements/shared/define';
import { banner, loading } from '../../elements/shared/messages';
import type { PlanDetail, PlanEntry } from '../../generated/records';
import { formatMoment } from '../../view/format';
import { paceText } from '../../view/plan-text';
import { commitText } from '../../view/run-text';
import { ClientElement } from '../shared/client-element';
import { pageStyles } from '../shared/page.styles';
import { tabs, tabStyles } from '../shared/tabs';
import { grid } from './grid';
import { gridStyles } from './grid.styles';
import { ladder } from './ladder';
import { ladderStyles } from './ladder.styles';
import type { Opening } from './opening';
import { countsBar, standing } from './parts';
import './plan-controls';
import { PlanQuestion } from './plan-question';
import './plan-runs';
import { planStyles } from './plans.styles';

/**
 * One plan with its grid, or one ladder with its climbers, as it stands.
 *
 * @fires rb-title - What the tab should be called.
 */
@customElement('rb-plan-dashboard')
export class PlanDashboard extends ClientElement {
  static override styles = [baseStyles, pageStyles, breadcrumbStyles, tabStyles, planStyles, gridStyles, ladderStyles];

  /** The plan, and what is open in it. */
  @property({ attribute: false }) route: PlansRoute = { page: 'plans' };
  /** What the editor did, for a reader who comes from there. */
  @property() note: string | undefined;

  private readonly detail: PlanQuestion<{ id: string }, PlanDetail> = new PlanQuestion(
    this,
    () => (this.route.plan ? { id: this.route.plan } : undefined),
    (plans, { id }, signal) => plans.detail(id, signal),
  );

  protected override updated(): void {
    this.emit('rb-title', [this.detail.current?.plan.name, 'Plans'].filter(Boolean).join(' · '));
  }

  protected override render() {
    const { current, error } = this.detail;
    const all = this.client.router.href({ page: 'plans' });
    if (error?.status === 404) {
      return html`<div class="card state">
        <h1>There is no such plan</h1>
        <p role="alert">${error.message}</p>
        <a class="button" href=${all}>Show all plans</a>
      </div>`;
    }
    if (!current) return error ? this.detail.trouble() : loading('the plan');
    const { plan } = current;
    return html`${breadcrumb([{ label: 'Plans', href: all }, { label: plan.name }])}
      <div class="stack">
        <h1 class="heading row">${plan.name}</h1>
        <p class="muted">${this.countedText(plan)} ${paceText(plan.definition)}.</p>
      </div>
      <rb-plan-controls
        .client=${this.client}
        .plan=${plan}
        .note=${this.note}
        @rb-plan-steered=${() => this.detail.askAgain()}
      ></rb-plan-controls>
      <div class="stack">
        <div class="facts row">${standing(plan)} <span class="muted">${plan.pausedBecause}</span></div>
        ${countsBar(plan.counts)}
      </div>
      ${this.detail.trouble()} ${this.renderTabs(plan)} ${this.renderBody(current)} ${this.renderProblems(current)}`;
  }

  private countedText({ version, since }: PlanEntry): string {
    const began = formatMoment(since, this.client.api.clock.now());
    return version === undefined
      ? `The application names no version, so all of this plan’s runs since ${began} count.`
      : `Counts version ${/^[0-9a-f]{40,}$/.test(version) ? commitText(version, false) : version}, since ${began}.`;
  }

  private renderTabs({ id, ladder, unreviewed }: PlanEntry) {
    const href = (show?: string) => this.client.router.href({ page: 'plans', plan: id, show });
    const reviewing = this.route.show === 'unreviewed';
    return tabs('Views of the plan', [
      { label: ladder ? 'Climbers' : 'Pass rates', href: href(), current: !reviewing },
      { label: 'Unreviewed', href: href('unreviewed'), current: reviewing, count: unreviewed },
    ]);
  }

  private renderBody(detail: PlanDetail) {
    const { plan, show, scenario, variant, rung } = this.route;
    if (show === 'unreviewed') {
      return html`<div class="card">
        ${this.renderRuns('Unreviewed failures, in the plan’s order', { list: show })}
      </div>`;
    }
    const opening: Opening = {
      chosen: { scenario, variant, rung },
      open: (choice) => this.client.router.go({ page: 'plans', plan, ...choice }, true),
      runs: (label) => this.renderRuns(label, detail.grid ? { scenario, variant } : { rung, variant }),
    };
    return detail.grid ? grid(detail.grid, opening) : ladder(detail.climbers ?? [], opening);
  }

  /** Those that no cell tells, below the cells so that one which comes moves nothing. */
  private renderProblems({ plan, grid, climbers }: PlanDetail) {
    const places = [
      ...(grid?.rows.flatMap(({ cells }) => cells) ?? []),
      ...(climbers?.flatMap(({ rungs }) => rungs) ?? []),
    ];
    const told = new Set(places.map(({ problem }) => problem));
    return plan.problems.filter((problem) => !told.has(problem)).map((problem) => banner('warn', problem));
  }

  private renderRuns(label: string, choice: PlanRunChoice) {
    return keyed(
      JSON.stringify(choice),
      html`<rb-plan-runs .client=${this.client} .route=${this.route} .choice=${choice} .label=${label}></rb-plan-runs>`,
    );
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-plan-dashboard': PlanDashboard;
  }
}
