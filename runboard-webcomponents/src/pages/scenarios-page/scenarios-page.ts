import { html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { keyed } from 'lit/directives/keyed.js';
import { repeat } from 'lit/directives/repeat.js';
import { breakpointStyles } from '../../elements/debugger/breakpoint-dot';
import { Actions, keepRunningOption, type Action } from '../../elements/shared/actions';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { banner, loading } from '../../elements/shared/messages';
import { focusSearchField, searchField } from '../../elements/shared/search-field';
import type { CatalogCollection, CatalogEntry, CatalogListing, ScheduledWork } from '../../generated/records';
import type { RunOptions } from '../../model/run-source';
import { featuresMatching, runnableIds } from '../../view/catalog-features';
import { counted } from '../../view/format';
import { markStyles } from '../schedules/marks';
import { ScheduleLens } from '../schedules/schedule-lens';
import { ClientElement } from '../shared/client-element';
import { ContextMenu, contextMenuStyles } from '../shared/context-menu';
import { pageStyles } from '../shared/page.styles';
import { plannedStepStyles } from '../shared/planned-step';
import { Request } from '../shared/request';
import { RunForm } from '../shared/run-form';
import { runFormStyles } from '../shared/run-form.styles';
import { snippet, snippetStyles } from '../shared/snippet';
import { collectionLinks } from './collection-links';
import { scenarioEntry } from './scenario-entry';
import { styles } from './scenarios-page.styles';

type Look = Pick<Action, 'label'> & Partial<Action>;

const FIRST_BEAN = `@Bean
Scenario addsUp() {
    return Scenario.of("Basics", "Adds up", s -> {
        var sum = s.when("2 and 2 are added", t -> 2 + 2);
        s.then("the sum is 4", t -> t.check("sum", 4, sum.get()));
    });
}`;

/** The catalog by feature, with a Run button for each scenario, each feature and all; or one collection's view. */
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
    contextMenuStyles,
    styles,
  ];

  /** The words to search for. */
  @property() q: string | undefined;

  /** The id of the collection to show in place of the catalog. */
  @property() collection: string | undefined;

  /** A collection's view, whose code is fetched on the first visit. */
  @state() private collectionPage: 'loading' | 'ready' | 'missing' | undefined;
  /** Counts up when a form must be drawn again. */
  @state() private formVersion = 0;

  private readonly forms = new Map<string, RunForm>();
  private readonly actions = new Actions(this);
  private readonly lens = new ScheduleLens(this);
  private readonly menu = new ContextMenu(this);
  /** Asked again when the connection comes back, since a restart may have changed the catalog. */
  private readonly catalog = new Request<CatalogListing>(
    this,
    () => String(this.client.feed.connection === 'disconnected'),
    (signal) => this.client.api.catalog(signal),
  );

  focusSearch(): void {
    focusSearchField(this.renderRoot);
  }

  protected override willUpdate(): void {
    if (this.collection === undefined || this.collectionPage) return;
    this.collectionPage = 'loading';
    import('../collection-page/collection-page').then(
      () => (this.collectionPage = 'ready'),
      () => (this.collectionPage = 'missing'),
    );
  }

  protected override render() {
    const { value, problem } = this.catalog;
    if (value && this.collection !== undefined)
      return [this.renderCollection(value, this.collection), this.lens.panel(value)];
    const { refusal, keepRunning, feed } = this.client;
    const retry = html`${problem} <button class="link" @click=${() => this.catalog.run()}>Try again</button>`;
    return html`${guard([value, this.q, refusal, keepRunning, ...this.lens.state], () => this.renderHeading(value))}
    ${problem && !feed.problem ? banner('fail', retry, 'alert') : nothing} ${this.actions.outcome()}
    ${this.lens.panel(value)} ${this.menu.render()}
    ${value ? guard([value, this.q, refusal, this.client.breakpoints.all, this.formVersion, ...this.lens.state], () => this.renderCatalog(value)) : problem ? nothing : loading('scenarios')}`;
  }

  private renderCollection(catalog: CatalogListing, id: string) {
    if (this.collectionPage === 'missing')
      return banner('fail', 'The collection’s view could not be loaded. Reload the page to try again.', 'alert');
    const name = catalog.collections.find((collection) => collection.id === id)?.name ?? id;
    return this.collectionPage === 'ready'
      ? keyed(
          id,
          html`<rb-collection-page .client=${this.client} .catalog=${catalog} .collection=${id}
            >${this.lens.button(name, { collection: id })}</rb-collection-page
          >`,
        )
      : loading('the collection');
  }

  private renderHeading(catalog: CatalogListing | undefined) {
    const entries = catalog?.entries ?? [];
    const shown = [...featuresMatching(this.lens.filter(entries), this.q).values()].flat();
    const runnable = runnableIds(shown).length;
    const label = this.narrowed ? `Run ${counted(runnable, 'match', 'matches')}` : 'Run all';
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
              ${keepRunningOption(this.client)} ${this.runButton(shown, { label, primary: true })}`
      }
    </div>`;
  }

  private renderCatalog({ entries, collections, problems }: CatalogListing) {
    const features = featuresMatching(this.lens.filter(entries), this.q);
    const { refusal, feed } = this.client;
    return html`${refusal && !feed.problem ? banner('quiet', refusal) : nothing}
    ${problems.map((problem) => banner('fail', problem))}
    ${this.narrowed ? nothing : collectionLinks(collections, this.client.router, (collection) => this.collectionParts(collection))}
    ${repeat(
      features,
      ([name]) => name,
      ([name, members]) => this.renderFeature(name, members),
    )}
    ${features.size > 0 ? nothing : this.renderEmpty(entries.length > 0)}`;
  }

  private renderFeature(name: string, entries: CatalogEntry[]) {
    const collection = `feature:${name}`;
    // A search leaves some of the feature out, and the rest is then no run of its collection.
    const whole = this.narrowed ? {} : { run: () => this.client.start([], { collection }) };
    const run = this.runAction(entries, { label: 'Run feature', name: `Run feature ${name}`, ...whole });
    return html`<section class="card" aria-label=${name}>
      <div class="bar" @contextmenu=${this.menuOf(name, { collection }, run)}>
        <h2><a href=${this.client.router.href({ page: 'scenarios', collection })}>${name}</a></h2>
        <span class="time">${counted(entries.length, 'scenario')}</span>
        <span class="row buttons">${this.lens.button(name, { collection })} ${this.actions.button(run)}</span>
      </div>
      <ul>
        ${repeat(
          entries,
          ({ id }) => id,
          (entry) => this.renderEntry(entry),
        )}
      </ul>
    </section>`;
  }

  private renderEntry(entry: CatalogEntry) {
    const { client } = this;
    const form = this.formOf(entry);
    const start = (more?: RunOptions) => form.submit((options) => client.start([entry.id], { ...options, ...more }));
    const debug = () => start({ debug: { breakpoints: [...client.breakpoints.of(entry.id)] } });
    const action = this.runAction([entry], { label: 'Run', name: `Run ${entry.name}`, run: () => start() });
    const work = { scenarios: [entry.id] };
    const { repository } = client.feed.board?.suites.find(({ own }) => own) ?? {};
    const history = client.router.href({
      page: 'history/test',
      suite: client.api.session?.application,
      repository,
      test: entry.id,
    });
    return scenarioEntry(
      entry,
      html`<div class="row buttons">
        ${this.lens.button(entry.name, work)}
        ${this.runButton([entry], { label: 'Debug', name: `Debug ${entry.name}`, play: false, run: debug })}
        ${this.actions.button(action)}
      </div>`,
      entry.allowed ? form.render(entry.name, () => void this.actions.perform(action)) : nothing,
      client.breakpoints,
      {
        mark: this.lens.mark(entry),
        history,
        tint: this.lens.tint(entry),
        onMenu: this.menuOf(entry.name, work, action),
      },
    );
  }

  private collectionParts({ id, name, problem }: CatalogCollection) {
    const work = { collection: id };
    const refusal = this.client.refusal ?? problem;
    const run = {
      label: 'Run',
      name: `Run collection ${name}`,
      play: true,
      refusal,
      run: () => this.client.start([], work),
    };
    return { buttons: [this.lens.button(name, work), this.actions.button(run)], onMenu: this.menuOf(name, work, run) };
  }

  private menuOf(name: string, work: ScheduledWork, run: Action) {
    return (event: MouseEvent) =>
      this.menu.open(event, name, [
        { label: run.label, run: () => void this.actions.perform(run) },
        this.lens.action(name, work),
      ]);
  }

  /** Whether a search or a filter leaves some scenarios out. */
  private get narrowed(): boolean {
    return Boolean(this.q) || this.lens.route.only !== undefined;
  }

  private formOf(entry: CatalogEntry): RunForm {
    const form = this.forms.get(entry.id) ?? new RunForm(this, () => this.formVersion++);
    this.forms.set(entry.id, form);
    return form.about([entry]);
  }

  private renderEmpty(searched: boolean) {
    return searched
      ? html`<div class="card state">
          <h2>No scenario matches ${this.q ? `“${this.q}”` : 'the filter'}</h2>
          <a class="button" href=${this.client.router.href({ page: 'scenarios', show: this.lens.route.show })}
            >Show all scenarios</a
          >
        </div>`
      : html`<div class="card state">
          <h2>No scenarios yet</h2>
          <p>Declare one as a bean, and restart the application.</p>
          ${snippet(FIRST_BEAN, 'Copy the bean')}
        </div>`;
  }

  private runButton(entries: CatalogEntry[], look: Look) {
    return this.actions.button(this.runAction(entries, look));
  }

  private runAction(entries: CatalogEntry[], look: Look): Action {
    const ids = runnableIds(entries);
    const refusal = this.client.refusal ?? (ids.length === 0 ? whyNone(entries) : undefined);
    return { play: true, refusal, run: () => this.client.start(ids), ...look };
  }
}

function whyNone([first, ...others]: CatalogEntry[]): string {
  if (!first) return 'No scenario matches the search.';
  if (others.length > 0) return 'None of these scenarios can run. Each one says why.';
  return `“${first.name}” is not allowed to run here. Add it to runboard.allow.`;
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-scenarios-page': ScenariosPage;
  }
}
