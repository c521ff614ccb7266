import { css, html, nothing } from 'lit';
import { property, state } from 'lit/decorators.js';
import type { RunsRoute } from '../../client/route';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { banner, loading } from '../../elements/shared/messages';
import { focusSearchField, searchField } from '../../elements/shared/search-field';
import type { Board } from '../../generated/records';
import { isQueuedHere } from '../../model/run-store';
import { inRepository, repositoriesOf, retentionText, suitesOf } from '../../view/board-suites';
import { formatCount } from '../../view/format';
import { ClientElement } from '../shared/client-element';
import '../shared/mode-switch';
import { pageStyles } from '../shared/page.styles';
import { allOr, picker } from '../shared/picker';
import { snippet, snippetStyles } from '../../elements/shared/snippet';
import { importStyles, ResultImport } from './result-import';

import './suite-list';

const DEPENDENCY = `<dependency>
  <groupId>dev.runboard</groupId>
  <artifactId>runboard-junit</artifactId>
  <version>0.1.0</version>
  <scope>test</scope>
</dependency>`;

/**
 * The board, a row for each suite.
 *
 * @fires rb-title - What the tab should be called.
 */
@customElement('rb-runs-page')
export class RunsPage extends ClientElement {
  static override styles = [
    baseStyles,
    pageStyles,
    snippetStyles,
    importStyles,
    css`
      .heading form {
        display: contents;
      }

      select {
        max-width: 200px;
        field-sizing: content;
      }

      /* Keeps the rows below from jumping when it has loaded. */
      rb-queue-panel:not(:defined) {
        height: 44px;
      }
    `,
  ];

  /** What the reader chose. */
  @property({ attribute: false }) route: RunsRoute = { page: 'runs' };

  private readonly imports: ResultImport = new ResultImport(this);
  @state() private queueMissing = false;
  private queuePanel: Promise<unknown> | undefined;
  private typed: string | undefined;

  focusSearch(): void {
    focusSearchField(this.renderRoot);
  }

  protected override updated(): void {
    this.emit('rb-title', 'Board');
  }

  protected override render() {
    const { board, problem } = this.client.feed;

    return html`<div class="heading row">
        <h1>Board</h1>
        ${board ? html`<span class="muted">${retentionText(board.retention)}</span>` : nothing}
        ${this.renderArchiveLink(board)}
        <form role="search" @submit=${this.searchHistory}>
          ${searchField('Search runs', this.typed, (q) => (this.typed = q))}
        </form>
        ${board ? html`${this.renderFilter(board)} ${this.renderModes(board)}` : nothing} ${this.imports.buttons()}
      </div>
      ${this.imports.outcome()} ${board?.notices.map((notice) => banner('warn', notice, 'status'))}
      ${board ? this.renderBoard(board) : problem ? nothing : loading('the board')}`;
  }

  private searchHistory(event: Event): void {
    event.preventDefault();
    this.client.router.go({ page: 'history', repository: this.route.repository, q: this.typed });
  }

  private renderArchiveLink(board: Board | undefined) {
    if (!board?.total) return nothing;
    const href = this.client.router.href({ page: 'history' });
    return html`<a href=${href}>Stored runs (${formatCount(board.total)})</a>`;
  }

  private renderFilter(board: Board) {
    const chosen = this.route.repository;
    const repositories = repositoriesOf(board, chosen);
    if (repositories.length === 0) return nothing;
    return picker('Repository', allOr('All repositories', repositories, chosen), chosen, (repository) =>
      this.client.router.go({ ...this.route, repository }),
    );
  }

  private renderModes(board: Board) {
    const offered = inRepository(board, board.runners, this.route.repository).some(({ warm }) => warm);
    return offered ? html`<rb-mode-switch brief .client=${this.client}></rb-mode-switch>` : nothing;
  }

  private renderBoard(board: Board) {
    const { client, route } = this;
    const suites = suitesOf(board, route.repository);
    if (suites.length === 0 && route.repository !== undefined) {
      return html`<div class="card state">
        <h2>No suite of ${route.repository} is on the board</h2>
        <a class="button" href=${client.router.href({ ...route, repository: undefined })}>Show all repositories</a>
      </div>`;
    }
    const executes = suites.some(({ own, runners, runs }) => own || runners.length > 0 || runs.some(isQueuedHere));
    return html`${executes ? this.renderQueue() : nothing}
    ${suites.length > 0 ? html`<rb-suite-list .client=${client} .route=${route} .suites=${suites}></rb-suite-list>` : nothing}
    ${board.runs.length + board.runners.length === 0 ? this.renderEmpty(board) : nothing}`;
  }

  private renderQueue() {
    this.queuePanel ??= import('../queue-panel/queue-panel').catch(() => (this.queueMissing = true));
    if (this.queueMissing) return banner('warn', 'The queue could not be loaded. Reload the page.', 'status');
    return html`<rb-queue-panel .client=${this.client}></rb-queue-panel>`;
  }

  private renderEmpty({ total }: Board) {
    const { api, router } = this.client;
    return html`<div class="card state">
      <h2>${total > 0 ? 'Every run is in the archive' : 'No runs yet'}</h2>
      <p>Add this to a project's <code>pom.xml</code> and run its tests. They show here as they go.</p>
      ${snippet(DEPENDENCY, 'Copy the dependency')}
      ${api.session?.standalone ? nothing : html`<p>Or <a href=${router.href({ page: 'scenarios' })}>choose a scenario</a> of this application.</p>`}
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-runs-page': RunsPage;
  }
}
