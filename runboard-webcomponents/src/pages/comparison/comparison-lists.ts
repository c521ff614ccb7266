import { html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import { CompareApi } from '../../client/compare-api';
import { baseStyles } from '../../elements/shared/base-element';
import { customElement } from '../../elements/shared/define';
import { loading } from '../../elements/shared/messages';
import type { CausePage, ComparedPage, ComparedResult, RunComparison } from '../../generated/records';
import { filledSections } from '../../view/comparison-text';
import { counted, formatCount } from '../../view/format';
import { ClientElement } from '../shared/client-element';
import { Request } from '../shared/request';
import { styles } from './comparison-lists.styles';
import { causeRow, testRow } from './rows';

/** `show` is a section or "causes", and `cause` one of those. They come from an address, so the server judges them. */
export interface ListPlace {
  show?: string;
  cause?: string;
  offset?: string;
}

const PAGE_SIZE = 50;
const CAUSES = 'causes';

/**
 * The lists of a comparison, one at a time and a page at a time.
 *
 * @fires rb-list-place - The reader asked for another list or page.
 */
@customElement('rb-comparison-lists')
export class ComparisonLists extends ClientElement {
  static override styles = [baseStyles, styles];

  /** The counts and notes. */
  @property({ attribute: false }) comparison!: RunComparison;
  /** The base that the reader named. Without one, the lists are of what changed in the head. */
  @property() base: string | undefined;
  /** Which list and page to show; the first that has anything unless it says otherwise. */
  @property({ attribute: false }) place: ListPlace = {};
  /** The path to which a test's page leads back. */
  @property() from: string | undefined;

  private readonly answer = new Request(
    this,
    () => this.shown && this.question,
    async (signal) => ({ question: this.question, page: await this.ask(signal) }),
  );

  private get shown(): string | undefined {
    return this.place.show ?? filledSections(this.comparison)[0]?.section;
  }

  private get question(): string {
    return [this.base, this.comparison.head.id, this.shown, this.place.cause, this.place.offset].join();
  }

  private ask(signal: AbortSignal): Promise<ComparedPage | CausePage> {
    const { cause, offset } = this.place;
    const api = new CompareApi(this.client.api, { base: this.base, head: this.comparison.head.id });
    const page = { offset, limit: PAGE_SIZE };
    if (this.shown !== CAUSES) return api.tests({ section: this.shown, ...page }, signal);
    return cause ? api.tests({ cause, ...page }, signal) : api.causes(page, signal);
  }

  protected override render() {
    const { comparison, shown } = this;
    const { notes, causes } = comparison;
    const tab = (show: string, label: unknown) =>
      html`<button class="tool" aria-pressed=${show === shown} @click=${() => this.emit('rb-list-place', { show })}>
        ${label}
      </button>`;
    const tabs = filledSections(comparison).map(({ section, total, words }) =>
      tab(section, `${formatCount(total)} ${words}`),
    );
    if (causes.total > 0) tabs.push(tab(CAUSES, counted(causes.total, 'shared cause')));
    return html`<section class="card" aria-label="Differences">
      ${notes.length > 0 ? html`<p class="about">${notes.join(' ')}</p>` : nothing}
      ${tabs.length > 0 ? html`<div class="bar" role="group" aria-label="Lists">${tabs}</div>` : nothing}
      ${shown ? this.renderList() : html`<p class="state">${comparison.base ? 'Nothing changed.' : 'Nothing failed.'}</p>`}
    </section>`;
  }

  private renderList() {
    const { value, problem } = this.answer;
    const page = !problem && value?.question === this.question ? value.page : undefined;
    const waiting = problem ? this.trouble(problem, () => this.answer.run()) : loading('the list');
    const rows = page && this.renderRows(page);
    return html`${this.renderAbout()}
      <div class="list" tabindex="-1">
        ${
          !rows
            ? waiting
            : rows.length > 0
              ? html`<ul>
                  ${rows}
                </ul>`
              : this.renderEmpty(page.total)
        }
      </div>
      ${rows?.length ? this.renderPaging(rows.length, page?.total ?? 0) : nothing}`;
  }

  private renderAbout() {
    const { comparison, shown, place } = this;
    if (shown === CAUSES && place.cause) {
      return html`<p class="about">
        Failures with one cause.
        <button class="link" @click=${() => this.go({ show: CAUSES })}>All shared causes</button>
      </p>`;
    }
    const changed =
      comparison.causeChanged > 0 && `The cause has changed for ${formatCount(comparison.causeChanged)} of these.`;
    const about =
      shown === 'slower'
        ? comparison.slowerRule
        : shown === 'stillFailing'
          ? changed
          : filledSections(comparison).find(({ section }) => section === shown)?.about;
    return about ? html`<p class="about">${about}</p>` : nothing;
  }

  private renderRows(page: ComparedPage | CausePage) {
    if ('causes' in page)
      return page.causes.map((cause) => causeRow(cause, () => this.go({ show: CAUSES, cause: cause.id })));
    const linkTo = ({ run, test }: ComparedResult, fault: boolean) =>
      this.client.router.href({ page: 'run', run, choice: fault ? {} : { test }, from: this.from });
    const base = this.comparison.base?.id;
    return page.tests.map((test) => testRow(test, { base, mixed: !!base && !page.section, linkTo }));
  }

  private renderEmpty(total: number) {
    if (total === 0) return html`<p class="state">This list is empty.</p>`;
    return html`<p class="state">
      This page is past the end of the list, which has ${counted(total, 'row')}.
      <button class="link" @click=${() => this.turnTo(0)}>Show the first page</button>
    </p>`;
  }

  private renderPaging(count: number, total: number) {
    if (count === total) return nothing;
    const offset = Number(this.place.offset ?? 0);
    const end = offset + count;
    return html`<nav class="bar foot" aria-label="Pages of the list">
      <span class="muted">${formatCount(offset + 1)}–${formatCount(end)} of ${formatCount(total)}</span>
      <span class="row push">
        ${offset > 0 ? html`<button class="button" @click=${() => this.turnTo(offset - PAGE_SIZE)}>Previous</button>` : nothing}
        ${end < total ? html`<button class="button" @click=${() => this.turnTo(end)}>Next</button>` : nothing}
      </span>
    </nav>`;
  }

  private turnTo(offset: number): void {
    this.go({ show: this.shown, cause: this.place.cause, offset: offset > 0 ? String(offset) : undefined });
  }

  /** The button that was pressed goes away, so the keyboard carries on from the top of the list. */
  private go(place: ListPlace): void {
    this.renderRoot.querySelector<HTMLElement>('.list')?.focus();
    this.emit('rb-list-place', place);
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-comparison-lists': ComparisonLists;
  }

  interface HTMLElementEventMap {
    'rb-list-place': CustomEvent<ListPlace>;
  }
}
