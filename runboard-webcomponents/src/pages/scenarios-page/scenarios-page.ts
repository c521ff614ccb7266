import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { repeat } from 'lit/directives/repeat.js';
import { breakpointStyles } from '../../elements/debugger/breakpoint-dot';
import { Actions, keepRunningOption, type Action } from '../../elements/shared/actions';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { banner, loading } from '../../elements/shared/messages';
import { focusSearchField, searchField } from '../../elements/shared/search-field';
import type { CatalogEntry, CatalogListing } from '../../generated/records';
import { featuresMatching, runnableIds } from '../../view/catalog-features';
import { counted } from '../../view/format';
import { ClientElement } from '../shared/client-element';
import { pageStyles } from '../shared/page.styles';
import { Request } from '../shared/request';
import { snippet, snippetStyles } from '../shared/snippet';
import { scenarioEntry } from './scenario-entry';
import { styles } from './scenarios-page.styles';

const FIRST_BEAN = `@Bean
Scenario addsUp() {
    return Scenario.of("Basics", "Adds up", s -> {
        var sum = s.when("2 and 2 are added", t -> 2 + 2);
        s.then("the sum is 4", t -> t.check("sum", 4, sum.get()));
    });
}`;

/** The catalog by feature, with a Run button for each scenario, each feature and all. */
@customElement('rb-scenarios-page')
export class ScenariosPage extends ClientElement {
  static override styles = [baseStyles, pageStyles, snippetStyles, breakpointStyles, styles];

  /** The words to search for. */
  @property() q: string | undefined;

  private readonly actions = new Actions(this);
  /** Asked again when the connection comes back, since a restart may have changed the catalog. */
  private readonly catalog = new Request<CatalogListing>(
    this,
    () => String(this.client.feed.connection === 'disconnected'),
    (signal) => this.client.api.catalog(signal),
  );

  focusSearch(): void {
    focusSearchField(this.renderRoot);
  }

  protected override render() {
    const { value, problem } = this.catalog;
    const { refusal, keepRunning, feed } = this.client;
    const retry = html`${problem} <button class="link" @click=${() => this.catalog.run()}>Try again</button>`;
    return html`${guard([value, this.q, refusal, keepRunning], () => this.renderHeading(value))}
    ${problem && !feed.problem ? banner('fail', retry, 'alert') : nothing} ${this.actions.outcome()}
    ${value ? guard([value, this.q, refusal, this.client.breakpoints.all], () => this.renderCatalog(value)) : problem ? nothing : loading('scenarios')}`;
  }

  private renderHeading(catalog: CatalogListing | undefined) {
    const entries = catalog?.entries ?? [];
    const shown = [...featuresMatching(entries, this.q).values()].flat();
    const runnable = runnableIds(shown).length;
    const label = this.q ? `Run ${counted(runnable, 'match', 'matches')}` : 'Run all';
    return html`<div class="heading row">
      <h1>Scenarios</h1>
      ${
        entries.length === 0
          ? nothing
          : html`<span class="muted"
                >${counted(shown.length, 'scenario')}${runnable < shown.length ? ` · ${runnable} can run` : ''}</span
              >
              ${searchField('Search scenarios', this.q, (q) => this.client.router.go({ page: 'scenarios', q }, true))}
              ${keepRunningOption(this.client)} ${this.runButton(shown, { label, primary: true })}`
      }
    </div>`;
  }

  private renderCatalog({ entries, problems }: CatalogListing) {
    const features = featuresMatching(entries, this.q);
    const { refusal, feed } = this.client;
    return html`${refusal && !feed.problem ? banner('quiet', refusal) : nothing}
    ${problems.map((problem) => banner('fail', problem))}
    ${repeat(
      features,
      ([name]) => name,
      ([name, members]) => this.renderFeature(name, members),
    )}
    ${features.size > 0 ? nothing : this.renderEmpty(entries.length > 0)}`;
  }

  private renderFeature(name: string, entries: CatalogEntry[]) {
    const row = (entry: CatalogEntry) =>
      scenarioEntry(
        entry,
        html`<div class="row">
          ${this.debugButton(entry)} ${this.runButton([entry], { label: 'Run', name: `Run ${entry.name}` })}
        </div>`,
        this.client.breakpoints,
      );
    return html`<section class="card" aria-label=${name}>
      <div class="bar">
        <h2>${name}</h2>
        <span class="time">${counted(entries.length, 'scenario')}</span>
        <span class="push">${this.runButton(entries, { label: 'Run feature', name: `Run feature ${name}` })}</span>
      </div>
      <ul>
        ${repeat(entries, ({ id }) => id, row)}
      </ul>
    </section>`;
  }

  private renderEmpty(searched: boolean) {
    return searched
      ? html`<div class="card state">
          <h2>No scenario matches “${this.q}”</h2>
          <a class="button" href=${this.client.router.href({ page: 'scenarios' })}>Show all scenarios</a>
        </div>`
      : html`<div class="card state">
          <h2>No scenarios yet</h2>
          <p>Declare one as a bean, and restart the application.</p>
          ${snippet(FIRST_BEAN, 'Copy the bean')}
        </div>`;
  }

  private debugButton(entry: CatalogEntry) {
    const { client } = this;
    const refusal = client.refusal ?? (runnableIds([entry]).length === 0 ? whyNone([entry]) : undefined);
    const run = () => client.start([entry.id], { debug: { breakpoints: [...client.breakpoints.of(entry.id)] } });
    return this.actions.button({ label: 'Debug', name: `Debug ${entry.name}`, refusal, run });
  }

  private runButton(entries: CatalogEntry[], look: Pick<Action, 'label' | 'name' | 'primary'>) {
    const ids = runnableIds(entries);
    const refusal = this.client.refusal ?? (ids.length === 0 ? whyNone(entries) : undefined);
    return this.actions.button({ ...look, play: true, refusal, run: () => this.client.start(ids) });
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
