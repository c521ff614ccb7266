import { html, nothing, type PropertyValues } from 'lit';
import { state } from 'lit/decorators.js';
import type { Route } from '../../client/route';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { banner, loading } from '../../elements/shared/messages';
import '../entrance/entrance';
import '../run-page/run-page';
import { ClientElement } from '../shared/client-element';
import '../status-strip/status-strip';
import { Bell } from './bell';
import { styles } from './console.styles';
import { Help, shortcutKey } from './shortcuts';

const ON_DEMAND: Partial<Record<Route['page'], () => Promise<unknown>>> = {
  runs: () => import('../runs-page/runs-page'),
  scenarios: () => import('../scenarios-page/scenarios-page'),
  runner: () => import('../runner-page/runner-page'),
  'event-model': () => import('../event-model-page/event-model-page'),
  history: () => import('../history-page/history-page'),
  compare: () => import('../compare-page/compare-page'),
  'history/suite': () => import('../suite-history-page/suite-history-page'),
  'history/test': () => import('../test-history-page/test-history-page'),
  plans: () => import('../plans-page/plans-page'),
};

/** The link of the navigation that stands for a page which has none of its own. */
const SECTIONS: Partial<Record<Route['page'], Route['page']>> = {
  run: 'runs',
  runner: 'runs',
  compare: 'history',
  'history/suite': 'history',
  'history/test': 'history',
};

/**
 * The whole console: navigation, the status strip, and the page that the address names.
 *
 * @fires rb-title - What the tab should be called.
 */
@customElement('rb-console')
export class ConsoleElement extends ClientElement {
  static override styles = [baseStyles, styles];

  /** How far the code of each page has come that is fetched on the first visit. */
  @state() private fetched: Partial<Record<Route['page'], 'loading' | 'ready' | 'missing'>> = {};

  private readonly bell = new Bell(this);
  private readonly help = new Help(this);
  private subscriptions: (() => void)[] = [];
  /** The board's filter, which holds on the other pages too. */
  private repository: string | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    this.client.connect();
    // Not left to the next frame: a field that shows part of the route must not lag behind the typing.
    this.subscriptions = [
      this.client.router.subscribe(() => this.requestUpdate()),
      this.client.feed.subscribe(() => this.bell.follow(this.client)),
    ];
    this.addEventListener('click', this.onClick);
    this.keyboard.addEventListener('keydown', this.onKey);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.client.disconnect();
    for (const end of this.subscriptions) end();
    this.keyboard.removeEventListener('keydown', this.onKey);
  }

  /** In the host's page, keys count only while the focus is in the console. */
  private get keyboard(): GlobalEventHandlers {
    return this.client.router.embedded ? this : document;
  }

  private get admitted(): boolean {
    return this.client.api.session !== undefined && !this.client.api.lockout;
  }

  protected override willUpdate(): void {
    const { router } = this.client;
    if (this.admitted && router.route.page === 'sign-in') router.go({ page: 'runs' }, true);
    if (router.route.page === 'runs') this.repository = router.route.repository;
    const { page } = router.route;
    const fetchPage = ON_DEMAND[page];
    if (fetchPage && !this.fetched[page]) {
      this.fetched = { ...this.fetched, [page]: 'loading' };
      fetchPage().then(
        () => (this.fetched = { ...this.fetched, [page]: 'ready' }),
        () => (this.fetched = { ...this.fetched, [page]: 'missing' }),
      );
    }
  }

  /** A page that is left must not take the focus with it. */
  protected override update(changed: PropertyValues): void {
    const focused = this.shadowRoot?.activeElement;
    super.update(changed);
    if (focused && !focused.isConnected)
      this.renderRoot.querySelector<HTMLElement>('.main')?.focus({ preventScroll: true });
  }

  /** The pages name themselves. */
  protected override updated(): void {
    const { lockout } = this.client.api;
    if (lockout) this.emit('rb-title', lockout.signIn ? 'Sign in' : 'Cannot open');
    else if (this.renderRoot.querySelector('.state h1')) this.emit('rb-title', 'No such page');
  }

  protected override render() {
    const { client, admitted } = this;
    const { problem } = client.feed;
    const landmark = (role: 'banner' | 'main') => (client.router.embedded ? nothing : role);
    return html`<div role=${landmark('banner')}>
        <div class="top"><span class="brand">Runboard</span> ${admitted ? this.renderNavigation() : nothing}</div>
        ${admitted ? html`<rb-status-strip .client=${client} .repository=${this.repository}></rb-status-strip>` : nothing}
      </div>
      <div class="main" role=${landmark('main')} tabindex="-1">
        ${admitted && problem ? banner('fail', `${problem} What you see may be out of date; the page keeps trying.`, 'alert') : nothing}
        ${admitted ? this.renderPage() : client.api.lockout ? html`<rb-entrance .client=${client}></rb-entrance>` : loading('the console')}
      </div>
      ${this.help.dialog()}`;
  }

  private renderNavigation() {
    const { router, api } = this.client;
    const section = SECTIONS[router.route.page] ?? router.route.page;
    const link = (route: Route, label: string) =>
      html`<a href=${router.href(route)} aria-current=${route.page === section ? 'page' : nothing}>${label}</a>`;
    const { standalone, application, environment, user, boards } = api.session ?? {};
    const place = [...(standalone ? ['stand-alone'] : [application, environment]), user].filter(Boolean).join(' · ');
    return html`<nav aria-label="Runboard">
        ${link({ page: 'runs', repository: this.repository }, 'Board')}
        ${standalone ? nothing : link({ page: 'scenarios' }, 'Scenarios')} ${link({ page: 'history' }, 'History')}
        ${standalone ? nothing : link({ page: 'plans' }, 'Plans')} ${link({ page: 'event-model' }, 'Event Model')}
      </nav>
      <span class="chip push" title=${place}>${place}</span>
      ${boards ? html`<nav class="boards" aria-label="Other boards">${boards.map(({ name, url }) => html`<a href=${url} rel="noreferrer">${name} <span aria-hidden="true">↗</span></a>`)}</nav>` : nothing}
      ${this.bell.render(this.client)} ${this.help.button()}`;
  }

  private renderPage() {
    const { client } = this;
    const { route } = client.router;
    if (route.page === 'scenarios' && client.api.session?.standalone) return this.renderUnknown();
    const fetched = this.fetched[route.page];
    if (fetched === 'loading') return loading('the page');
    if (fetched === 'missing') return banner('fail', 'This page could not be loaded. Reload it to try again.', 'alert');
    switch (route.page) {
      case 'runs':
        return html`<rb-runs-page .client=${client} .route=${route}></rb-runs-page>`;
      case 'scenarios':
        return html`<rb-scenarios-page
          .client=${client}
          .q=${route.q}
          .collection=${route.collection}
        ></rb-scenarios-page>`;
      case 'runner':
        return html`<rb-runner-page .client=${client} .route=${route}></rb-runner-page>`;
      case 'event-model':
        return html`<rb-event-model-page .client=${client} .route=${route}></rb-event-model-page>`;
      case 'history':
        return html`<rb-history-page .client=${client} .route=${route}></rb-history-page>`;
      case 'compare':
        return html`<rb-compare-page .client=${client} .route=${route}></rb-compare-page>`;
      case 'history/suite':
        return html`<rb-suite-history-page .client=${client} .route=${route}></rb-suite-history-page>`;
      case 'history/test':
        return html`<rb-test-history-page .client=${client} .route=${route}></rb-test-history-page>`;
      case 'plans':
        return html`<rb-plans-page .client=${client} .route=${route}></rb-plans-page>`;
      case 'run':
        return html`<rb-run-page
          .client=${client}
          .run=${route.run}
          .choice=${route.choice}
          .replay=${route.replay ?? false}
          .from=${route.from}
        ></rb-run-page>`;
      default:
        return this.renderUnknown();
    }
  }

  private renderUnknown() {
    return html`<div class="card state">
      <h1>There is no such page</h1>
      <a class="button" href=${this.client.router.href({ page: 'runs' })}>Show the board</a>
    </div>`;
  }

  /** Follows the console's own links without a page load, which would count as leaving. */
  private readonly onClick = (event: MouseEvent): void => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    const link = event.composedPath().find((target) => target instanceof HTMLAnchorElement);
    const route = link && this.client.router.routeAt(link.href);
    if (!route || route.page === 'unknown') return;
    event.preventDefault();
    this.client.router.go(route);
  };

  private readonly onKey = (event: KeyboardEvent): void => {
    const root = this.renderRoot;
    const runPage = root.querySelector('rb-run-page');
    const page = root.querySelector<Element & { focusSearch?: () => void }>('.main > :last-child');
    const key = shortcutKey(event, this);
    if (key === '?') this.help.show();
    else if (key === '/' && page?.focusSearch) page.focusSearch();
    else if ((key === 'n' || key === 'p') && runPage) runPage.goToFailure(key === 'n' ? 1 : -1);
    else if (!key || event.repeat || event.defaultPrevented || !runPage?.debugKey(key)) return;
    event.preventDefault();
  };
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-console': ConsoleElement;
  }
}
