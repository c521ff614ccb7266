import { css, html, nothing, type PropertyValues } from 'lit';
import type { RunSource } from '../../model/run-source';
import { EventList, type ListedEvent } from '../../view/event-list';
import { countBelow, flatRows, type FlatRow } from '../../view/flat-rows';
import { counted, formatOffset } from '../../view/format';
import { holdsAll, wordsOf } from '../../view/search';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { FilteredList, filteredListStyles } from '../shared/filtered-list';
import { banner, loading, tryAgain } from '../shared/messages';
import { virtualTreeStyles } from '../shared/virtual-tree.styles';
import { Watch } from '../shared/watch';

const seqOf = ({ envelope }: ListedEvent) => envelope.seq;

/** The events of the source's open test as its log has them, up to the moment that the source shows. */
@customElement('rb-events')
export class Events extends FilteredList<ListedEvent> {
  static override styles = [
    baseStyles,
    virtualTreeStyles,
    filteredListStyles,
    css`
      .line {
        grid-template-columns: 5.5em 9.5em minmax(0, 1fr);
      }

      .banner {
        margin: 8px var(--_space);
      }
    `,
  ];

  private listed: { source: RunSource; test: number; list: EventList } | undefined;

  constructor() {
    super();
    new Watch(this, () => this.listed?.list);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.listed?.list.close();
    this.listed = undefined;
  }

  private get cursor(): number {
    return this.source?.store.detail?.cursor ?? 0;
  }

  protected rowInputs(): unknown[] {
    return [this.listed, this.listed?.list.cursor, this.cursor, this.query];
  }

  protected buildRows() {
    const words = wordsOf(this.query);
    const all = this.listed?.list.events ?? [];
    const events = words.length === 0 ? all : all.filter(({ haystack }) => holdsAll(haystack, words));
    return flatRows(events, seqOf, countBelow(events, seqOf, this.cursor + 1));
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { source } = this;
    const test = source?.store.detail?.test;
    if (source !== this.listed?.source || test !== this.listed?.test) {
      this.listed?.list.close();
      const read = source?.readEvents;
      this.listed =
        read && test !== undefined && this.isConnected
          ? { source, test, list: new EventList((after, signal) => read(test, after, signal)) }
          : undefined;
    }
    this.listed?.list.catchUpTo(this.cursor);
    super.willUpdate(changed);
  }

  protected override render() {
    if (!this.source) return loading('the run');
    if (!this.source.readEvents)
      return html`<p class="state">A recording or a report has no events. Open the run in its console.</p>`;
    if (!this.listed) return html`<p class="state">Select a test to see its events.</p>`;
    const { list } = this.listed;
    const retry = tryAgain(() => list.retry());
    const lack = list.cursor === 0 ? loading('the events') : html`<p class="state">This test has no events yet.</p>`;
    return html`<div class="bar">
        ${this.renderFilter('Filter events')}
        <span class="time push">${counted(this.rows.length, 'event')}</span>
      </div>
      ${list.problem ? banner('fail', html`${list.problem} ${retry}`, 'alert') : nothing}
      ${this.renderList('Events', ['Time', 'Type', 'Gist'], list.problem ? nothing : lack)}`;
  }

  protected renderRow({ item: { envelope, gist } }: FlatRow<ListedEvent>) {
    const start = this.listed?.list.events[0]?.envelope.at ?? envelope.at;
    return html`<span class="time" role="gridcell" title=${new Date(envelope.at).toLocaleString()}
        >${formatOffset(envelope.at - start)}</span
      >
      <code class="cut" role="gridcell">${envelope.event.type}</code>
      <span class="cut muted" role="gridcell">${gist}</span>`;
  }

  protected override renderInset({ id, item }: FlatRow<ListedEvent>) {
    return id === this.picked ? html`<pre tabindex="0">${JSON.stringify(item.envelope, undefined, 2)}</pre>` : nothing;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-events': Events;
  }
}
