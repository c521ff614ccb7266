import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import type { PlansRoute } from '../../client/page-routes';
import { Actions } from '../../elements/shared/actions';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { banner, loading } from '../../elements/shared/messages';
import { OnDemand } from '../../elements/shared/on-demand';
import type { PlanEntry, PlanListing } from '../../generated/records';
import { counted, formatCount } from '../../view/format';
import { choiceText } from '../../view/plan-text';
import type { Saved } from '../plan-editor/plan-editor';
import { ClientElement } from '../shared/client-element';
import { pageStyles } from '../shared/page.styles';
import { countsBar, manageRefusal, openEditor, problemLine, standing } from './parts';
import './plan-dashboard';
import { PlanQuestion } from './plan-question';
import { planStyles } from './plans.styles';

/**
 * The list of plans and ladders, or the one that the address names, or its editor.
 *
 * @fires rb-title - What the tab should be called.
 */
@customElement('rb-plans-page')
export class PlansPage extends ClientElement {
  static override styles = [baseStyles, pageStyles, planStyles];

  /** What the reader chose. */
  @property({ attribute: false }) route: PlansRoute = { page: 'plans' };

  private readonly actions = new Actions(this);
  private readonly editor = new OnDemand(this, 'the editor', () => import('../plan-editor/plan-editor'));
  private readonly listing: PlanQuestion<object, PlanListing> = new PlanQuestion(
    this,
    () => (this.view === 'list' ? {} : undefined),
    (plans, _, signal) => plans.list(signal),
  );
  /** What the editor has just done, until the reader leaves that plan. */
  private saved: Saved | undefined;

  private get view(): 'none' | 'editor' | 'plan' | 'list' {
    const { plan, show = '' } = this.route;
    if (this.client.api.session?.standalone) return 'none';
    if (plan ? show === 'edit' : ['new-plan', 'new-ladder'].includes(show)) return 'editor';
    return plan ? 'plan' : 'list';
  }

  focusSearch(): void {
    this.renderRoot.querySelector('rb-plan-editor')?.focusSearch();
  }

  protected override willUpdate(): void {
    if (this.view !== 'plan' || this.route.plan !== this.saved?.plan) this.saved = undefined;
  }

  protected override updated(): void {
    if (this.view === 'list' || this.view === 'none') this.emit('rb-title', 'Plans');
  }

  protected override render() {
    const { client, route } = this;
    switch (this.view) {
      case 'none':
        return html`<div class="card state">
          <h1>This board has no plans</h1>
          <p>
            A plan runs an application’s own scenarios, and a stand-alone board has none. Open Plans in the console of
            an application that has Runboard in it.
          </p>
          <a class="button" href=${client.router.href({ page: 'runs' })}>Show the board</a>
        </div>`;
      case 'editor':
        return this.editor.show(
          keyed(
            route.plan ?? route.show,
            html`<rb-plan-editor
              .client=${client}
              .plan=${route.plan}
              .ladder=${route.show === 'new-ladder'}
              @rb-plan-saved=${this.onSaved}
            ></rb-plan-editor>`,
          ),
        );
      case 'plan':
        return keyed(
          route.plan,
          html`<rb-plan-dashboard .client=${client} .route=${route} .note=${this.saved?.note}></rb-plan-dashboard>`,
        );
      case 'list':
        return this.renderList();
    }
  }

  private renderList() {
    const listing = this.listing.current;
    const create = (label: string, show: string, primary = false) =>
      this.actions.button({
        label,
        primary,
        refusal: manageRefusal(this.client),
        run: () => openEditor(this.client, show),
      });
    return html`<div class="heading row">
        <h1>Plans</h1>
        <span class="row push">${create('New ladder', 'new-ladder')} ${create('New plan', 'new-plan', true)}</span>
      </div>
      ${this.actions.outcome()} ${this.listing.trouble()} ${listing?.problems.map((problem) => banner('warn', problem))}
      ${listing ? this.renderPlans(listing.plans) : this.listing.error ? nothing : loading('the plans')}`;
  }

  private renderPlans(plans: PlanEntry[]) {
    if (plans.length === 0) {
      return html`<div class="card state">
        <h2>No plans yet</h2>
        <p>A <strong>plan</strong> runs each scenario that you choose, say, 20 times, and shows which are flaky.</p>
        <p>
          A <strong>ladder</strong> has rungs, such as smoke, core and edge, that each variant climbs until one fails.
        </p>
      </div>`;
    }
    return html`<ul class="plans card" aria-label="Plans and ladders">
      ${repeat(
        plans,
        ({ id }) => id,
        (plan) => this.renderEntry(plan),
      )}
    </ul>`;
  }

  private renderEntry(plan: PlanEntry) {
    const { definition, unreviewed } = plan;
    const href = (show?: string) => this.client.router.href({ page: 'plans', plan: plan.id, show });
    const gist = definition.rungs
      ? `Ladder · ${definition.rungs.map(({ name }) => name).join(' › ')}`
      : `Plan · ${choiceText(definition)} · ${counted(definition.target ?? 1, 'run')} of each`;
    return html`<li>
      <div>
        <h2><a href=${href()}>${plan.name}</a></h2>
        <p class="muted">${gist}</p>
      </div>
      <div class="stack">
        <div class="facts row">
          ${standing(plan)}
          ${unreviewed > 0 ? html`<a class="push" href=${href('unreviewed')}>${formatCount(unreviewed)} unreviewed</a>` : nothing}
        </div>
        ${countsBar(plan.counts)} ${problemLine(plan.problems[0])}
      </div>
    </li>`;
  }

  /** The plan takes the editor's place in the history, so Back does not open an empty form. */
  private onSaved({ detail }: CustomEvent<Saved>): void {
    this.saved = detail;
    this.client.router.go({ page: 'plans', plan: detail.plan }, true);
    if (!this.client.router.embedded) window.scrollTo(0, 0);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-plans-page': PlansPage;
  }
}
