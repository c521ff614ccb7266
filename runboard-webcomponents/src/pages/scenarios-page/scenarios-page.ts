import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { breakpointStyles } from '../../elements/debugger/breakpoint-dot';
import { keepRunningOption } from '../../elements/shared/actions';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { banner, loading } from '../../elements/shared/messages';
import { OnDemand } from '../../elements/shared/on-demand';
import { focusSearchField, searchField } from '../../elements/shared/search-field';
import type { CatalogEntry, CatalogListing } from '../../generated/records';
import { featuresMatching, runnableIds } from '../../view/catalog-features';
import { counted } from '../../view/format';
import { markStyles } from '../schedules/marks';
import { ScheduleLens } from '../schedules/schedule-lens';
import { ClientElement } from '../shared/client-element';
import { contextMenuStyles } from '../shared/context-menu';
import { pageStyles } from '../shared/page.styles';
import { plannedStepStyles } from '../shared/planned-step';
import { Request } from '../shared/request';
import { runFormStyles } from '../shared/run-form.styles';
import { snippetStyles } from '../../elements/shared/snippet';
import { switchStyles } from '../shared/switch.styles';
import { CatalogControls } from './catalog-controls';
import { noScenariosYet, nothingMatches } from './catalog-states';
import { collectionLinks } from './collection-links';
import { scenarioEntry } from './scenario-entry';
import { styles } from './scenarios-page.styles';

/**
 * The catalog by feature, or one collection's view.
 *
 * @fires rb-title - What the tab should be called.
 */
@customElement('rb-scenarios-page')
export class ScenariosPage extends ClientElement {
  static override styles = [
    baseStyles,
    pageStyles,
    snippetStyles,
    plannedStepStyles,
    breakpointStyles,
    runFormStyles,
    markStyles,
    switchStyles,
    contextMenuStyles,
    styles,
  ];

  /** The words to search for. */
  @property() q: string | undefined;

  /** The id of the collection to show in place of the catalog. */
  @property() collection: string | undefined;

  private readonly lens: ScheduleLens = new ScheduleLens(this);
  private readonly controls: CatalogControls = new CatalogControls(this, this.lens);
  private readonly collectionPage = new OnDemand(
    this,
    'the collection',
    () => import('../collection-page/collection-page'),
  );
  /** Asked again when the connection comes back, since a restart may have changed the catalog. */
  private readonly catalog = new Request<CatalogListing>(
    this,
    () => String(this.client.feed.connection === 'disconnected'),
    (signal) => this.client.api.catalog(signal),
  );

  focusSearch(): void {
    focusSearchField(this.renderRoot);
  }

  /** Whether a search or a filter leaves some scenarios out. */
  private get narrowed(): boolean {
    return Boolean(this.q) || this.lens.route.only !== undefined;
  }

  private get collectionName(): string | undefined {
    return this.catalog.value?.collections.find(({ id }) => id === this.collection)?.name ?? this.collection;
  }

  protected override updated(): void {
    this.emit('rb-title', [this.collectionName, 'Scenarios'].filter(Boolean).join(' · '));
  }

  protected override render() {
    const { value, problem } = this.catalog;
    const { lens, controls, q } = this;
    if (value && this.collection !== undefined)
      return [this.renderCollection(value, this.collection), lens.panel(value)];
    const { refusal, keepRunning, breakpoints } = this.client;
    const shared = [value, q, refusal, ...lens.state];
    return html`${guard([...shared, keepRunning], () => this.renderHeading(value?.entries ?? []))}
    ${this.trouble(problem, () => this.catalog.run())} ${controls.outcome()} ${lens.panel(value)}
    ${value ? guard([...shared, breakpoints.all, controls.formVersion], () => this.renderCatalog(value)) : problem ? nothing : loading('the scenarios')}`;
  }

  private renderCollection(catalog: CatalogListing, id: string) {
    const page = html`<rb-collection-page .client=${this.client} .catalog=${catalog} .collection=${id}
      >${this.lens.button(this.collectionName ?? id, { collection: id })}</rb-collection-page
    >`;
    return this.collectionPage.show(keyed(id, page));
  }

  private renderHeading(entries: CatalogEntry[]) {
    const shown = [...featuresMatching(this.lens.filter(entries), this.q).values()].flat();
    const runnable = runnableIds(shown).length;
    return html`<div class="heading row">
      <h1>Scenarios</h1>
      ${
        entries.length === 0
          ? nothing
          : html`<span class="muted"
                >${counted(shown.length, 'scenario')}${runnable < shown.length ? ` · ${runnable} can run` : ''}</span
              >
              ${this.lens.switch()}
              ${searchField('Search scenarios', this.q, (q) => this.client.router.go({ ...this.lens.route, q }, true))}
              ${keepRunningOption(this.client)} ${this.controls.runAll(shown, this.narrowed)}`
      }
    </div>`;
  }

  private renderCatalog({ entries, collections, problems }: CatalogListing) {
    const features = featuresMatching(this.lens.filter(entries), this.q);
    const { refusal, feed, router } = this.client;
    return html`${refusal && !feed.problem ? banner('quiet', refusal) : nothing}
    ${problems.map((problem) => banner('fail', problem))}
    ${this.narrowed ? nothing : collectionLinks(collections, router, this.controls)}
    ${repeat(
      features,
      ([name]) => name,
      ([name, members]) => this.renderFeature(name, members),
    )}
    ${entries.length === 0 ? noScenariosYet() : features.size === 0 ? nothingMatches(this.lens.route, router) : nothing}`;
  }

  private renderFeature(name: string, entries: CatalogEntry[]) {
    const { client, controls, lens } = this;
    const { buttons, onMenu } = controls.ofFeature(name, entries, this.narrowed);
    return html`<section class="card" aria-label=${name}>
      <div class="bar" @contextmenu=${onMenu}>
        <h2><a href=${client.router.href({ page: 'scenarios', collection: `feature:${name}` })}>${name}</a></h2>
        <span class="time">${counted(entries.length, 'scenario')}</span>
        ${buttons}
      </div>
      <ul>
        ${repeat(
          entries,
          ({ id }) => id,
          (entry) => scenarioEntry(entry, client, controls, lens),
        )}
      </ul>
    </section>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-scenarios-page': ScenariosPage;
  }
}
