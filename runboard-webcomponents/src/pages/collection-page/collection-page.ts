import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { LiveRunSource } from '../../client/live-run-source';
import '../../elements/lanes/lanes';
import '../../elements/live-bar/live-bar';
import { Actions, keepRunningOption, type Action } from '../../elements/shared/actions';
import { baseStyles } from '../../elements/shared/base-element';
import { breadcrumb, breadcrumbStyles } from '../../elements/shared/breadcrumb';
import { customElement } from '../../elements/shared/define';
import { statusIcon } from '../../elements/shared/icons';
import { banner, loading } from '../../elements/shared/messages';
import { Watch } from '../../elements/shared/watch';
import type { CatalogCollection, CatalogListing, CollectionRuns, RunSummary } from '../../generated/records';
import { isLive, isUnderWay } from '../../model/run-store';
import { collectionSize } from '../../view/collection-text';
import { formatMoment } from '../../view/format';
import { originText, runDuration } from '../../view/run-text';
import { lookOf, STATUS } from '../../view/status';
import { counts } from '../runs-page/run-parts';
import { ClientElement } from '../shared/client-element';
import { pageStyles } from '../shared/page.styles';
import { Request } from '../shared/request';
import { RunForm } from '../shared/run-form';
import { runFormStyles } from '../shared/run-form.styles';
import { styles } from './collection-page.styles';
import { memberRows } from './member-rows';

/** One collection: its scenarios with their status in its live or latest run, and the buttons to run and abort it. */
@customElement('rb-collection-page')
export class CollectionPage extends ClientElement {
  static override styles = [baseStyles, pageStyles, breadcrumbStyles, runFormStyles, styles];

  @property({ attribute: false }) catalog!: CatalogListing;
  /** The collection's id. For another collection, make another element. */
  @property() collection = '';

  private readonly actions = new Actions(this);
  private readonly form = new RunForm(this, () => this.requestUpdate());
  /** Asked again when one of its runs comes or goes on the board, whoever started it. */
  private readonly latest = new Request<CollectionRuns>(
    this,
    () => {
      const { board, connection } = this.client.feed;
      const own = board?.runs.filter(({ collection }) => collection === this.collection) ?? [];
      return [connection === 'disconnected', ...own.flatMap((run) => [run.id, isLive(run)])].join();
    },
    (signal) => this.client.api.collectionRuns(signal),
  );
  private source: LiveRunSource | undefined;

  constructor() {
    super();
    new Watch(this, () => this.source?.store);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.source?.disconnect();
    this.source = undefined;
  }

  private get listedRun(): RunSummary | undefined {
    return this.latest.value?.runs.find(({ collection }) => collection === this.collection);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    const id = this.listedRun?.id;
    if (this.source?.id === id || !this.isConnected) return;
    const old = this.source;
    this.source = id === undefined ? undefined : new LiveRunSource(this.client, id);
    this.source?.connect();
    old?.disconnect();
  }

  protected override render() {
    const scenarios = { label: 'Scenarios', href: this.client.router.href({ page: 'scenarios' }) };
    const collection = this.catalog.collections.find(({ id }) => id === this.collection);
    return html`${breadcrumb([scenarios, { label: collection?.name ?? this.collection }])}
    ${
      collection
        ? this.renderCollection(collection)
        : html`<div class="card state">
            <h1>There is no collection “${this.collection}”</h1>
            <a class="button" href=${scenarios.href}>Show all scenarios</a>
          </div>`
    }`;
  }

  private renderCollection(collection: CatalogCollection) {
    const { name, kind, description, problem, unmatched, workers } = collection;
    const { router } = this.client;
    const ids = new Set(collection.members);
    const members = this.catalog.entries.filter(({ id }) => ids.has(id));
    const allowed = members.filter((entry) => entry.allowed);
    const run = this.source?.store.summary ?? this.listedRun;
    const outline = this.source?.store.outline;
    const live = run && isLive(run) ? run : undefined;
    const action = this.start(collection, live);
    const form = this.form.about(allowed, { byDefault: workers, most: this.catalog.mostWorkers });
    const onEnter = () => void this.actions.perform(action);
    return html`<div class="heading row">
        <h1>${name}</h1>
        <span class="chip">${kind === 'named' ? 'collection' : kind}</span>
        <span class="muted">${collectionSize(collection)}</span>
        <span class="row push"
          >${live ? this.renderControls(live) : keepRunningOption(this.client)}
          <slot></slot> ${this.actions.button(action)}</span
        >
      </div>
      ${description ? html`<p class="muted">${description}</p>` : nothing} ${this.actions.outcome()}
      ${problem ? banner('fail', problem) : nothing}
      ${!problem && unmatched.length > 0 ? banner('warn', `No scenario has the ${unmatched.join(' or the ')}.`) : nothing}
      ${this.trouble(this.latest.problem, () => this.latest.run())}
      ${problem ? nothing : html`<div class="card options">${form.render(name, onEnter)}</div>`}
      ${run ? this.renderRun(run) : nothing}
      ${
        members.length === 0
          ? nothing
          : (!this.latest.value && !this.latest.problem) || (run && !outline?.loaded)
            ? loading('the latest run')
            : memberRows(members, run, outline?.allTests ?? [], router)
      }`;
  }

  private start({ id, problem }: CatalogCollection, live: RunSummary | undefined): Action {
    const launch = async () => {
      await this.form.submit((options) => this.client.launch([], { ...options, collection: id }));
      await this.latest.run();
    };
    const refusal = this.client.refusal ?? problem ?? (live && 'Its run has not ended. Wait for it, or abort it.');
    return { label: 'Run', play: true, primary: true, refusal, run: launch };
  }

  /** Abort does not take the place of Run, where the second half of a double click would land on it. */
  private renderControls({ id, reason }: RunSummary) {
    const { client, actions } = this;
    const { refusal } = client;
    const keep = html`<span class="muted">Closing this page cancels the run.</span>
      ${actions.button({ label: 'Keep running', refusal, run: () => client.keep(id) })}`;
    return html`${client.presence.owns(id) ? keep : nothing}
    ${actions.button({ label: 'Abort', refusal: refusal ?? (reason && 'It is being aborted, and its cleanups are running.'), run: () => client.api.cancel(id) })}`;
  }

  private renderRun(run: RunSummary) {
    const { router, feed } = this.client;
    const live = isLive(run);

    const facts = [
      formatMoment(run.startedAt ?? run.openedAt, this.now()),
      !live && runDuration(run, this.now()),
      run.origin && originText(run.origin),
    ];
    const select = ({ detail }: HTMLElementEventMap['rb-select-test']) =>
      router.go({ page: 'run', run: run.id, choice: { test: detail.id } });
    return html`<section class="card latest" aria-label=${live ? 'Current run' : 'Latest run'}>
        <div class="row">
          ${statusIcon(lookOf(run), false)}
          <b class="toned ${STATUS[lookOf(run)].tone}" role="status" aria-label="Run status"
            >${STATUS[run.status].word}</b
          >
          ${live ? nothing : html`<span>${counts(run)}</span>`}
          <span class="muted">${facts.filter(Boolean).join(' · ')}</span>
          <a class="push" href=${router.href({ page: 'run', run: run.id, choice: {} })}>Open the run</a>
        </div>
        ${isUnderWay(run) ? html`<rb-live-bar .summary=${run} .progress=${feed.board?.progress[run.id]} .now=${this.now}></rb-live-bar>` : nothing}
        ${run.reason ? html`<p class="toned warn">${live ? 'Aborting: ' : ''}${run.reason}</p>` : nothing}
      </section>
      ${run.lanes > 1 ? keyed(run.id, html`<rb-lanes .source=${this.source} @rb-select-test=${select}></rb-lanes>`) : nothing}`;
  }

  private readonly now = () => this.client.api.clock.now();
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-collection-page': CollectionPage;
  }
}
