import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { ApiError, messageOf } from '../../client/api-error';
import { PlanApi } from '../../client/plan-api';
import { baseStyles } from '../../elements/shared/base-element';
import { breadcrumb, breadcrumbStyles } from '../../elements/shared/breadcrumb';
import { customElement } from '../../elements/shared/define';
import { banner, loading, trouble } from '../../elements/shared/messages';
import type { CatalogListing, PlanDefinition, PlanEntry } from '../../generated/records';
import { AUTO_TOP_UP, ordersOf, type Choice } from '../../view/plan-text';
import { manageRefusal } from '../plans-page/parts';
import { ClientElement } from '../shared/client-element';
import { pageStyles } from '../shared/page.styles';
import { conflict } from './conflict';
import { newDraft, toggled, variantsOnOffer } from './drafts';
import { Fields } from './fields';
import { editorStyles, formStyles } from './plan-editor.styles';
import { RungList } from './rung-list';
import './scenario-picker';

export interface Saved {
  plan: string;
  /** What was done, in a sentence or two. */
  note: string;
}

/**
 * Makes or changes a plan or a ladder. It reads the plan once, so that no news overwrites the draft.
 *
 * @fires rb-plan-saved - The server has the plan.
 * @fires rb-title - What the tab should be called.
 */
@customElement('rb-plan-editor')
export class PlanEditor extends ClientElement {
  static override styles = [baseStyles, formStyles, pageStyles, breadcrumbStyles, editorStyles];

  /** The id of the one to change. */
  @property() plan: string | undefined;
  /** Whether a new one is a ladder. */
  @property({ type: Boolean }) ladder = false;

  @state() private catalog: CatalogListing | undefined;
  @state() private draft: PlanDefinition = { name: '' };
  @state() private refusal: ApiError | undefined;
  /** The version that somebody else saved first. */
  @state() private theirs: PlanEntry | undefined;

  /** The version that the draft is based on. */
  private base: PlanEntry | undefined;
  private saving = false;
  private readonly rungs: RungList = new RungList(this, (rungs, reordered) => {
    // A refusal names its rung by position.
    if (reordered) this.refusal = undefined;
    this.change({ rungs });
  });

  private get plans(): PlanApi {
    return new PlanApi(this.client.api);
  }

  private get heading(): string {
    return `${this.plan ? 'Edit' : 'New'} ${this.draft.rungs ? 'ladder' : 'plan'}`;
  }

  focusSearch(): void {
    this.renderRoot.querySelector('rb-scenario-picker')?.focusSearch();
  }

  protected override firstUpdated(): void {
    void this.load();
  }

  protected override updated(): void {
    this.emit('rb-title', `${this.heading} · Plans`);
  }

  protected override render() {
    const { catalog, draft, refusal } = this;
    if (!catalog) return refusal ? trouble(refusal.message, () => this.load()) : loading('the editor');
    const fields = new Fields(refusal);
    const forbidden = manageRefusal(this.client);
    return html`${this.renderTrail()}
      <h1 class="heading row">${this.heading}</h1>
      ${forbidden ? banner('warn', forbidden) : nothing}
      <form class="card" @submit=${this.onSubmit}>
        <div class="entries">
          ${fields.text('name', 'Name', draft.name, (name) => this.change({ name }))}
          ${draft.rungs ? nothing : fields.number('target', 'Runs of each', draft.target, (target) => this.change({ target }))}
        </div>
        ${draft.rungs ? this.rungs.render(draft.rungs, catalog, fields) : this.renderScenarios(catalog, fields)}
        ${this.renderVariants(variantsOnOffer(draft, catalog), fields)}
        <div class="entries">
          ${fields.radios('order', 'Order', ordersOf(draft.rungs !== undefined), draft.order, (order) => this.change({ order }))}
          ${fields.radios('autoTopUp', 'Automatic top-up', AUTO_TOP_UP, draft.autoTopUp, (autoTopUp) => this.change({ autoTopUp }))}
          ${fields.number('maxInFlight', 'Most runs in flight', draft.maxInFlight, (maxInFlight) => this.change({ maxInFlight }))}
        </div>
        ${fields.unplaced ? html`<div id="refusal" tabindex="-1">${banner('fail', fields.unplaced, 'alert')}</div>` : nothing}
        ${this.theirs ? this.renderConflict(this.theirs) : this.renderButtons()}
      </form>`;
  }

  private renderTrail() {
    const href = (plan?: string) => this.client.router.href({ page: 'plans', plan });
    const edited = this.base ? [{ label: this.base.name, href: href(this.base.id) }] : [];
    return breadcrumb([{ label: 'Plans', href: href() }, ...edited, { label: this.heading }]);
  }

  private renderScenarios(catalog: CatalogListing, fields: Fields) {
    return html`<fieldset>
      <legend>Scenarios</legend>
      <rb-scenario-picker
        .catalog=${catalog}
        .choice=${this.draft}
        @rb-scenarios-chosen=${({ detail }: CustomEvent<Choice>) => this.change(detail)}
      ></rb-scenario-picker>
      ${fields.problem('scenarios', 'tag', 'collection')}
    </fieldset>`;
  }

  private renderVariants(offered: string[], fields: Fields) {
    const { variants } = this.draft;
    const all = offered.length > 0 ? 'All of them, unless you tick some.' : 'The chosen scenarios have none.';
    return html`<fieldset>
      <legend>Variants</legend>
      <p class="muted">${variants ? `Only these, in this order: ${variants.join(', ')}.` : all}</p>
      <div class="variants row">
        ${offered.map((name) => {
          const ticked = variants?.includes(name) ?? false;
          const toggle = () => this.change({ variants: toggled(variants, [name], !ticked) });
          return html`<label class="tick"
            ><input type="checkbox" .checked=${live(ticked)} @change=${toggle} /> ${name}</label
          >`;
        })}
      </div>
      ${fields.problem('variants')}
    </fieldset>`;
  }

  /** Save is first, since Enter in a field presses it and should launch nothing. */
  private renderButtons() {
    const { router } = this.client;
    return html`<div class="row">
      <button class="button">Save</button>
      <button class="button primary" value="top-up">Save and top up</button>
      <a class="button push" href=${router.href({ page: 'plans', plan: this.base?.id })}>Cancel</a>
    </div>`;
  }

  private renderConflict(theirs: PlanEntry) {
    return conflict(theirs, this.draft, {
      replace: () => {
        if (this.renderRoot.querySelector('form')?.reportValidity()) void this.save(theirs, false);
      },
      adopt: () => {
        this.begin(theirs);
        void this.focusOn('[name=name]');
      },
    });
  }

  private change(some: Partial<PlanDefinition>): void {
    this.draft = { ...this.draft, ...some };
  }

  private begin(base: PlanEntry): void {
    this.base = base;
    this.draft = base.definition;
    this.theirs = this.refusal = undefined;
  }

  private async load(): Promise<void> {
    const { plans, plan } = this;
    try {
      const [catalog, known] = await Promise.all([this.client.api.catalog(), plan ? plans.detail(plan) : plans.list()]);
      if ('plan' in known) this.begin(known.plan);
      else
        this.draft = newDraft(
          this.ladder,
          catalog,
          known.plans.map(({ name }) => name),
        );
      this.catalog = catalog;
      this.refusal = undefined;
      await this.focusOn('[name=name]');
    } catch (error) {
      this.refusal = asApiError(error);
    }
  }

  private onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    void this.save(this.base, event.submitter?.getAttribute('value') === 'top-up');
  }

  private async save(over: PlanEntry | undefined, topUp: boolean): Promise<void> {
    if (this.saving) return;
    this.saving = true;
    this.refusal = undefined;
    try {
      const { id } = (await this.plans.save(this.draft, over)).plan;
      const note = topUp ? `Saved. ${await this.topUp(id)}` : 'Saved.';
      if (this.isConnected) this.emit('rb-plan-saved', { plan: id, note });
    } catch (error) {
      await this.explain(asApiError(error), over);
    }
    this.saving = false;
  }

  private topUp(id: string): Promise<string> {
    return this.plans.steer(id, 'top-up').then(
      ({ message }) => message,
      (error: unknown) => `It was not topped up: ${messageOf(error)}`,
    );
  }

  private async explain(error: ApiError, over: PlanEntry | undefined): Promise<void> {
    const current = over && error.status === 409 ? await this.plans.detail(over.id).catch(() => undefined) : undefined;
    if (current && current.plan.revision !== over?.revision) {
      this.theirs = current.plan;
      return this.focusOn('.conflict');
    }
    if (over && error.status === 404) {
      this.base = this.theirs = undefined;
      this.refusal = new ApiError(
        'Somebody deleted this while you were editing. Save again to keep yours as a new one.',
        404,
      );
    } else {
      this.refusal = error;
    }
    return this.focusOn('[aria-invalid=true], #refusal');
  }

  private async focusOn(selector: string): Promise<void> {
    await this.updateComplete;
    this.renderRoot.querySelector<HTMLElement>(selector)?.focus();
  }
}

function asApiError(error: unknown): ApiError {
  return error instanceof ApiError ? error : new ApiError(messageOf(error), 0);
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-plan-editor': PlanEditor;
  }

  interface HTMLElementEventMap {
    'rb-plan-saved': CustomEvent<Saved>;
  }
}
