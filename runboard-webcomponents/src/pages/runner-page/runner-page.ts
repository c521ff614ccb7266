import { html, nothing, type PropertyValues } from 'lit';
import { property } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { RunnerRoute } from '../../client/route';
import { Actions, keepRunningOption } from '../../elements/shared/actions';
import { baseStyles } from '../../elements/shared/base-element';
import { breadcrumb, breadcrumbStyles } from '../../elements/shared/breadcrumb';
import { customElement } from '../../elements/shared/define';
import { banner, loading } from '../../elements/shared/messages';
import { focusSearchField, searchField } from '../../elements/shared/search-field';
import { Ticker } from '../../elements/shared/ticker';
import type { Board, RunnerDetail, RunnerEntry } from '../../generated/records';
import { isBroken } from '../../view/board-suites';
import { AGE_MILLIS, counted, formatCount } from '../../view/format';
import { RunnerListing, type ListedFeature } from '../../view/runner-rows';
import { isConnected, RUNNER_STATES, runnerFacts, suiteInCheckout } from '../../view/runner-text';
import '../build-errors/build-errors';
import { ClientElement } from '../shared/client-element';
import '../shared/mode-switch';
import { Request } from '../shared/request';
import { runnerAction } from '../shared/runner-action';
import { environmentChip, removeAction, runnerDot, runnerStyles } from '../shared/runner-parts';
import { snippet, snippetStyles } from '../../elements/shared/snippet';
import { styles } from './runner-page.styles';
import './runner-tests';
import type { Launcher } from './runner-tests';
import { commitText, hasEdits } from '../../view/run-text';

/**
 * A resident runner, and every test that it can run.
 *
 * @fires rb-title - What the tab should be called.
 */
@customElement('rb-runner-page')
export class RunnerPage extends ClientElement {
  static override styles = [baseStyles, breadcrumbStyles, snippetStyles, runnerStyles, styles];

  /** It names the runner and the filter. */
  @property({ attribute: false }) route: RunnerRoute = { page: 'runner', runner: '' };

  private readonly actions = new Actions(this);
  private readonly detail = new Request(
    this,
    () => {
      const { runner } = this;
      return runner && JSON.stringify([runner.id, runner.startedAt, runner.builtAt, runner.tests]);
    },
    (signal) => this.client.api.get<RunnerDetail>(`api/runners/${encodeURIComponent(this.route.runner)}`, {}, signal),
  );
  private readonly listing = new RunnerListing();
  private listed: { detail: RunnerDetail; q: string | undefined; features: ListedFeature[] } | undefined;
  /** The id of the runner that this page last showed. */
  private seen: string | undefined;

  constructor() {
    super();
    new Ticker(this, () => AGE_MILLIS);
  }

  focusSearch(): void {
    focusSearchField(this.renderRoot);
  }

  private get runner(): RunnerEntry | undefined {
    return this.client.feed.board?.runners.find(({ id }) => id === this.route.runner);
  }

  protected override willUpdate(changed: PropertyValues): void {
    super.willUpdate(changed);
    this.seen = this.runner?.id ?? this.seen;
    const [detail, { q }] = [this.detail.value, this.route];
    if (detail?.runner.id !== this.route.runner) this.listed = undefined;
    else if (detail !== this.listed?.detail || q !== this.listed.q) {
      if (detail !== this.listed?.detail) this.listing.replace(detail.tests);
      this.listed = { detail, q, features: this.listing.matching(q) };
    }
  }

  protected override updated(): void {
    this.emit('rb-title', [this.runner?.suite, 'Runner'].filter(Boolean).join(' · '));
  }

  protected override render() {
    const { runner, client } = this;
    const { board, problem } = client.feed;
    if (!board) return problem ? nothing : loading('the runner');
    if (!runner) return this.renderMissing();
    const trail = [
      { label: 'Board', href: client.router.href({ page: 'runs' }) },
      { label: runner.suite, href: client.router.href({ page: 'runs', open: [runner.suiteKey] }) },
      { label: 'Runner' },
    ];
    return html`${breadcrumb(trail)} ${this.renderHeading(runner, board)} ${this.renderTrouble(runner, board)}
    ${this.actions.outcome()} ${this.renderTests(runner)}`;
  }

  private renderMissing() {
    const removed = this.seen === this.route.runner;
    return html`<div class="card state" role="status">
      <h1>${removed ? 'This runner was removed' : 'This board has no such runner'}</h1>
      <p>Start it in the folder of its project. This page shows it as soon as it connects.</p>
      ${snippet('runboard resident', 'Copy the command')}
      <a class="button" href=${this.client.router.href({ page: 'runs' })}>Show the board</a>
    </div>`;
  }

  private renderHeading(runner: RunnerEntry, board: Board) {
    const { client, actions } = this;
    const { repository, branch, commit, path } = runner.checkout ?? {};
    const environment = runner.match === 'same' && `environment ${runner.environment ?? ''}`;
    const place = [
      repository !== path && repository,
      branch,
      commitText(commit, hasEdits(runner.checkout)),
      path,
      environment,
    ].filter(Boolean);
    const running = runner.running && client.router.href({ page: 'run', run: runner.running, choice: {} });
    const name = suiteInCheckout(runner, board.runners);
    return html`<div>
      <div class="heading row">
        <h1>${runner.suite}</h1>
        <span class="presence" role="status">${runnerDot(runner)} ${RUNNER_STATES[runner.state].word}</span>
        ${running ? html`<a href=${running}>Go to its run</a>` : nothing}
        <span class="muted">${runnerFacts(runner, client.api.clock.now())}</span> ${environmentChip(runner)}
        <span class="row push">
          ${isConnected(runner) ? nothing : actions.button(removeAction(client, runner, name))}
          ${actions.button(runnerAction(client, runner, { all: true }, { label: 'Run all', primary: true }))}
        </span>
      </div>
      <p class="muted">${place.join(' · ')}</p>
    </div>`;
  }

  private renderTrouble({ whyNot, suiteKey, checkout, state }: RunnerEntry, { builds }: Board) {
    const broken = builds.find(
      (build) => isBroken(build) && build.suiteKey === suiteKey && build.checkout?.path === checkout?.path,
    );
    if (!broken && !whyNot) return nothing;
    const errors = broken && html`<rb-build-errors .client=${this.client} .build=${broken.id}></rb-build-errors>`;
    return banner(
      broken || state === 'buildFailed' ? 'fail' : 'warn',
      html`<p>
          ${whyNot ?? 'The last build failed.'} ${broken ? 'The tests below are those of the last good build.' : ''}
        </p>
        ${errors}`,
    );
  }

  private renderTests(runner: RunnerEntry) {
    const { client, route, detail, listed } = this;
    const shown = listed?.features.reduce((sum, { tests }) => sum + tests.length, 0) ?? 0;
    const total = listed?.detail.tests.length ?? 0;
    const count = `${shown < total ? `${formatCount(shown)} of ` : ''}${counted(total, 'test')}`;
    return html`${this.trouble(detail.problem, () => detail.run())}
      <section class="tests card" aria-label="Tests">
        <div class="bar">
          ${searchField('Filter tests', route.q, (q) => client.router.go({ ...route, q }, true))}
          <span class="muted" role="status"
            >${listed && `${count} in ${counted(listed.features.length, 'feature')}`}</span
          >
          <span class="push">${keepRunningOption(client)}</span>
          <rb-mode-switch brief .client=${client} .runner=${runner}></rb-mode-switch>
        </div>
        ${listed ? this.renderList(runner, listed.features) : detail.problem ? nothing : loading('the tests')}
      </section>`;
  }

  private renderList(runner: RunnerEntry, features: ListedFeature[]) {
    const { client, actions, route } = this;
    const launcher: Launcher = {
      action: (selection, look) => runnerAction(client, runner, selection, look),
      perform: (action) => void actions.perform(action),
    };
    const lack = route.q?.trim() ? `No test matches “${route.q}”.` : 'This runner has no tests.';
    const list = html`<rb-runner-tests .features=${features} .q=${route.q} .launcher=${launcher}></rb-runner-tests>`;
    return html`${features.length === 0 ? html`<p class="state">${lack}</p>` : nothing} ${keyed(runner.id, list)}`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-runner-page': RunnerPage;
  }
}
