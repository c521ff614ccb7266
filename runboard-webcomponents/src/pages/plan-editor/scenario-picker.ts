import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { repeat } from 'lit/directives/repeat.js';
import { BaseElement, baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { icon } from '../../elements/shared/icons';
import { focusSearchField, searchField } from '../../elements/shared/search-field';
import type { CatalogEntry, CatalogListing } from '../../generated/records';
import { featuresMatching } from '../../view/catalog-features';
import { counted, formatCount } from '../../view/format';
import { choiceText, type Choice } from '../../view/plan-text';
import { allOr, picker } from '../shared/picker';
import { toggled } from './drafts';
import { formStyles, pickerStyles } from './plan-editor.styles';

/** With more matches than this, features are folded until they are opened. */
const MOST_UNFOLDED = 40;

/**
 * Chooses scenarios from the catalog: one by one, by feature, by search, or by a tag or a collection.
 *
 * @fires rb-scenarios-chosen - The part of `choice` that should change.
 */
@customElement('rb-scenario-picker')
export class ScenarioPicker extends BaseElement {
  static override styles = [baseStyles, formStyles, pickerStyles];

  @property({ attribute: false }) catalog!: CatalogListing;
  @property({ attribute: false }) choice: Choice = {};

  @state() private query: string | undefined;
  @state() private unfolded = new Map<string, boolean>();

  /** Chosen scenarios that the catalog lacks. They stay listed once unticked. */
  private readonly gone = new Set<string>();
  private chosen = new Set<string>();

  focusSearch(): void {
    focusSearchField(this.renderRoot);
  }

  protected override willUpdate(): void {
    this.chosen = new Set(this.choice.scenarios);
    const known = new Set(this.catalog.entries.map(({ id }) => id));
    for (const id of this.chosen) if (!known.has(id)) this.gone.add(id);
  }

  protected override render() {
    const { entries, collections } = this.catalog;
    const features = featuresMatching(entries, this.query);
    const matching = [...features.values()].flat();
    const tags = [...new Set(entries.flatMap((entry) => entry.tags))].sort();
    return html`<div class="row">
        ${searchField('Search scenarios', this.query, (query) => (this.query = query))}
        ${this.tick(`All ${formatCount(matching.length)}${this.query ? ' found' : ''}`, this.idsOf(matching))}
        <span class="muted push" role="status">Chosen: ${choiceText(this.choice)}</span>
      </div>
      <ul class="features card" aria-label="Scenarios by feature">
        ${[...this.gone].map((id) => html`<li>${this.tick(id, [id], 'no longer in the application')}</li>`)}
        ${repeat(
          features,
          ([feature]) => feature,
          ([feature, members]) => this.renderFeature(feature, members, matching.length <= MOST_UNFOLDED),
        )}
        ${matching.length > 0 ? nothing : html`<li class="muted">${this.query ? 'No scenario matches.' : 'The application declares no scenarios.'}</li>`}
      </ul>
      <div class="row">
        ${this.select('tag', 'And all with the tag', tags)}
        ${this.select(
          'collection',
          'And the collection',
          collections.map(({ id }) => id),
        )}
      </div>`;
  }

  private renderFeature(feature: string, members: CatalogEntry[], usually: boolean) {
    const open = this.unfolded.get(feature) ?? usually;
    const ticked = members.filter(({ id }) => this.chosen.has(id)).length;
    return html`<li>
      <div class="feature">
        <button
          class="tool"
          aria-label="Scenarios of ${feature}"
          aria-expanded=${open ? 'true' : 'false'}
          @click=${() => (this.unfolded = new Map(this.unfolded).set(feature, !open))}
        >
          ${icon(open ? 'open' : 'closed')}
        </button>
        ${this.tick(feature, this.idsOf(members), `${ticked} of ${members.length}`)}
      </div>
      <ul>
        ${repeat(
          open ? members : [],
          ({ id }) => id,
          (entry) =>
            html`<li>${this.tick(entry.name, this.idsOf([entry]), hindrance(entry) ?? variantsText(entry))}</li>`,
        )}
      </ul>
    </li>`;
  }

  /** One that cannot be planned can still be unticked. */
  private idsOf(entries: CatalogEntry[]): string[] {
    return entries.filter((entry) => !hindrance(entry) || this.chosen.has(entry.id)).map(({ id }) => id);
  }

  private tick(label: string, ids: string[], remark = '') {
    const ticked = ids.filter((id) => this.chosen.has(id)).length;
    const all = ticked > 0 && ticked === ids.length;
    return html`<label class="tick">
      <input
        type="checkbox"
        ?disabled=${ids.length === 0}
        .checked=${live(all)}
        .indeterminate=${live(ticked > 0 && !all)}
        @change=${() => this.emit('rb-scenarios-chosen', { scenarios: toggled(this.choice.scenarios, ids, !all) })}
      />
      <span>${label} <span class="remark muted">${remark}</span></span>
    </label>`;
  }

  private select(field: 'tag' | 'collection', label: string, known: string[]) {
    const value = this.choice[field];
    const options = allOr('none', known, value);
    if (options.length === 1) return nothing;
    const choose = (chosen: string | undefined) => this.emit('rb-scenarios-chosen', { [field]: chosen });
    return html`<label class="option">${label} ${picker(label, options, value, choose)}</label>`;
  }
}

function hindrance({ allowed, skipReason, host }: CatalogEntry): string | undefined {
  if (!allowed) return 'not allowed';
  if (skipReason !== undefined) return 'skipped';
  return host === 'server' ? undefined : 'runs only in a page';
}

function variantsText({ variants }: CatalogEntry): string {
  return variants.length > 0 ? counted(variants.length, 'variant') : '';
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-scenario-picker': ScenarioPicker;
  }

  interface HTMLElementEventMap {
    'rb-scenarios-chosen': CustomEvent<Choice>;
  }
}
