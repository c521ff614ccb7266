import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { ModelRoute } from '../../client/model-route';
import '../../elements/event-model-canvas/event-model-canvas';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { banner, loading } from '../../elements/shared/messages';
import { focusSearchField } from '../../elements/shared/search-field';
import { Ticker } from '../../elements/shared/ticker';
import type { MergedModel, MergedSlice } from '../../generated/records';
import { AGE_MILLIS } from '../../view/format';
import { NO_FILTER, passes, SliceFinder } from '../../view/slice-filter';
import { ClientElement } from '../shared/client-element';
import { snippetStyles } from '../../elements/shared/snippet';
import { styles } from './event-model-page.styles';
import { ModelFeed } from './model-feed';
import { modelSwitcher, runSelector } from './model-heading';
import './model-sources';
import { noModelYet, noSlices, noSuchModel, nothingPasses } from './model-states';
import { filters, findField, stateCounts } from './model-toolbar';
import './slice-panel';

/**
 * Joins the Event Model's canvas to the server and to the address bar.
 *
 * @fires rb-title - What the tab should be called.
 */
@customElement('rb-event-model-page')
export class EventModelPage extends ClientElement {
  static override styles = [baseStyles, snippetStyles, styles];

  /** What the address says that the reader chose. */
  @property({ attribute: false }) route: ModelRoute = { page: 'event-model' };

  private readonly feed = new ModelFeed(this);
  private finder: SliceFinder | undefined;

  constructor() {
    super();
    new Ticker(this, () => AGE_MILLIS);
  }

  focusSearch(): void {
    focusSearchField(this.renderRoot);
  }

  private get canvas() {
    return this.renderRoot.querySelector('rb-event-model-canvas');
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.feed.refresh();
    const model = this.feed.model.current;
    if (model !== this.finder?.model) this.finder = model && new SliceFinder(model);
    this.finder?.apply(this.route, this.route.q);
  }

  protected override updated(): void {
    this.emit('rb-title', [this.route.slice, this.feed.name, 'Event Model'].filter(Boolean).join(' · '));
  }

  protected override render() {
    const { feed, finder, client } = this;
    const { name, list, model } = feed;
    if (finder) return this.renderModel(finder);
    if (list.current && name === undefined)
      return noModelYet(client.api.mount.href.replace(/\/$/, ''), !!client.api.session?.standalone);
    if (list.current && name !== undefined && model.error?.status === 404)
      return noSuchModel(name, list.current.models, client.router);
    return client.feed.problem ? nothing : (this.renderError() ?? loading('the Event Model'));
  }

  private renderModel(finder: SliceFinder) {
    const { client, feed, route } = this;
    const { router } = client;
    const { model, shown } = finder;
    const { listing, colours } = feed;
    const now = client.api.clock.now();
    const slice = model.slices.find(({ name }) => name === route.slice);
    const selector = { coverage: colours, chosen: route.run, now, router };
    return html`<div class="heading row">
        <h1>${model.name}</h1>
        ${modelSwitcher(feed.list.current?.models ?? [], model.name, now, router)}
        ${listing?.noRunsOfItsRepository ? html`<span class="chip toned warn">No run is from this model’s repository</span>` : nothing}
        <div class="run row push">${runSelector({ ...selector, choose: (run) => this.choose({ run }) })}</div>
      </div>
      <rb-model-sources
        .client=${client}
        .model=${model.name}
        .sources=${(listing ?? model).sources}
      ></rb-model-sources>
      ${model.warnings.map((warning) => banner('warn', warning))} ${this.renderError()} ${this.renderUnknown(slice)}
      <div class="toolbar row">
        ${findField(route, finder, (q) => this.choose({ q }, true), this.goToMatch)}
        ${filters(route, finder, (part) => this.choose({ ...part, viewport: undefined }))}
        ${stateCounts(colours?.counts, finder)}
      </div>
      <div class="panes" @keydown=${this.onKey}>
        ${
          model.slices.length === 0
            ? noSlices()
            : shown?.size === 0
              ? nothingPasses(this.linkTo({ ...NO_FILTER, viewport: undefined }))
              : keyed(model.name, this.renderCanvas(finder))
        }
        ${slice ? this.renderPanel(model, slice) : nothing}
      </div>`;
  }

  private renderCanvas({ model, shown, found }: SliceFinder) {
    const { slice, focus, viewport } = this.route;
    return html`<rb-event-model-canvas
      class="card"
      .model=${model}
      .coverage=${this.feed.colours}
      .shown=${shown}
      .found=${found}
      .selected=${slice}
      .focused=${model.slices.some(({ name }) => name === focus) ? focus : undefined}
      .viewport=${viewport}
      @rb-slice-select=${({ detail }: HTMLElementEventMap['rb-slice-select']) => this.open(detail.slice)}
      @rb-slice-focus=${({ detail }: HTMLElementEventMap['rb-slice-focus']) => this.choose({ focus: detail.slice })}
      @rb-viewport=${({ detail }: HTMLElementEventMap['rb-viewport']) => this.choose({ viewport: detail }, true)}
    ></rb-event-model-canvas>`;
  }

  private renderPanel(model: MergedModel, slice: MergedSlice) {
    return html`<rb-slice-panel
      class="card"
      .client=${this.client}
      .model=${model}
      .slice=${slice}
      .coverage=${this.feed.colours}
      .touches=${this.feed.touches.current}
      .spec=${this.route.spec}
      .linkTo=${this.linkToSlice}
      @rb-slice-close=${this.close}
      @rb-slice-run=${this.follow}
    ></rb-slice-panel>`;
  }

  private renderError() {
    const { list, model, coverage, touches, retry } = this.feed;
    const error = [list, model, coverage, touches]
      .map(({ error }) => error)
      .find((each) => each && each.status !== 404);
    return error && this.trouble(error.message, retry);
  }

  private renderUnknown(open: MergedSlice | undefined) {
    const { run, slice } = this.route;
    const unknown = (message: string, way: string, part: Partial<ModelRoute>) =>
      banner('warn', html`<p>${message} <a href=${this.linkTo(part)}>${way}</a></p>`, 'alert');
    return [
      run !== undefined && this.feed.coverage.error?.status === 404
        ? unknown(`There is no run “${run}”. It may have been deleted.`, 'Use the newest run', { run: undefined })
        : nothing,
      slice !== undefined && !open
        ? unknown(`This model has no slice “${slice}”. It may have been renamed.`, 'Show the model without it', {
            slice: undefined,
            spec: undefined,
          })
        : nothing,
    ];
  }

  /** Any choice names the model too, so that the address means the same after a push to another one. */
  private routeWith(part: Partial<ModelRoute>): ModelRoute {
    const { route } = this.client.router;
    return { ...(route.page === 'event-model' ? route : this.route), model: this.feed.name, ...part };
  }

  private choose(part: Partial<ModelRoute>, passing = false): void {
    // A gesture may end after the reader has left the page.
    if (this.client.router.route.page === 'event-model') this.client.router.go(this.routeWith(part), passing);
  }

  private linkTo(part: Partial<ModelRoute>): string {
    return this.client.router.href(this.routeWith(part));
  }

  private readonly linkToSlice = (slice: MergedSlice) =>
    this.linkTo({
      slice: slice.name,
      spec: undefined,
      viewport: undefined,
      ...(!passes(slice, this.route) && NO_FILTER),
    });

  private async open(slice: string): Promise<void> {
    if (slice !== this.route.slice) this.choose({ slice, spec: undefined });
    // On a narrow screen the panel is below the canvas, and may be out of sight.
    await new Promise(requestAnimationFrame);
    this.renderRoot.querySelector('rb-slice-panel')?.scrollIntoView({ block: 'nearest' });
  }

  private close(): void {
    this.choose({ slice: undefined, spec: undefined });
    this.canvas?.focus();
  }

  private readonly goToMatch = (direction: 1 | -1): void => {
    const { slice } = this.route;
    const match = this.finder?.step(slice, direction);
    if (match === undefined) return;
    const passing = slice !== undefined && this.finder?.found?.has(slice);
    this.choose({ slice: match, spec: undefined, viewport: undefined }, passing);
    this.canvas?.reveal(match);
  };

  /** The newest run is followed as it is; a chosen one gives way to the one just started. */
  private follow({ detail }: HTMLElementEventMap['rb-slice-run']): void {
    if (this.route.run !== undefined) this.choose({ run: detail.run });
  }

  private onKey(event: KeyboardEvent): void {
    if (event.key === 'Escape' && !event.defaultPrevented && this.route.slice !== undefined) this.close();
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-event-model-page': EventModelPage;
  }
}
