import { html, nothing } from 'lit';
import type { Lane } from '../../generated/records';
import { isLive, type RunStore } from '../../model/run-store';
import { counted, formatBytes, formatCount } from '../../view/format';
import { withoutTerminalCodes } from '../../view/output-blocks';
import { baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { icon } from '../shared/icons';
import { SourceElement } from '../shared/source-element';
import { styles } from './lanes.styles';

const NAMED_TESTS = 3;

const inTrouble = (lane: Lane) => lane.lost !== undefined || lane.stalledTest !== undefined;

/** Whether a run's lanes tell the reader anything: there are several, or one reports its memory or is in trouble. */
export function hasLanesToShow({ outline }: RunStore): boolean {
  const { lanes } = outline;
  return lanes.length > 1 || lanes.some((lane) => inTrouble(lane) || lane.peakMemory);
}

/** It opens scrolled to its end, where the cause is. */
function renderTail(name: string, tail: string) {
  return html`<p class="caption muted" aria-hidden="true">The end of its standard error</p>
    <div class="tail" role="group" aria-label="End of the standard error of ${name}" tabindex="0">
      <pre>${withoutTerminalCodes(tail)}</pre>
    </div>`;
}

/**
 * The processes or workers that share a run: what each is running, its memory, and whether it was lost or has stalled.
 *
 * @fires rb-select-test - The reader chose a test that a lane is running.
 */
@customElement('rb-lanes')
export class Lanes extends SourceElement {
  static override styles = [baseStyles, styles];

  /** Never goes back, since folding by itself would move the page. */
  private unfolded = false;

  protected override render() {
    const lanes = this.source?.store.outline.lanes ?? [];
    if (lanes.length === 0) return nothing;
    const open = lanes.filter(({ closedAt, lost }) => closedAt === undefined && lost === undefined);
    const lost = lanes.filter((lane) => lane.lost !== undefined).length;
    const peak = Math.max(...lanes.map(({ peakMemory }) => peakMemory ?? 0));
    this.unfolded ||= open.length > 0 || lanes.some(inTrouble);
    // A build that forks for each class has hundreds of lanes, of which the closed ones matter least.
    const first = new Set([...lanes.filter(inTrouble), ...open, ...lanes]);
    const facts = [counted(lanes.length, 'lane'), lost && `${lost} lost`, peak && `peak memory ${formatBytes(peak)}`];
    return html`<details class="card" ?open=${this.unfolded}>
      <summary>${facts.filter(Boolean).join(' · ')}</summary>
      <ol aria-label="Lanes" tabindex="0">
        ${[...first].map((lane) => this.renderLane(lane))}
      </ol>
    </details>`;
  }

  private renderLane(lane: Lane) {
    const { name, errorTail, finished, peakMemory, stalledTest, stalledAt } = lane;
    const done = this.source?.store.summary?.retries ? counted(finished, 'attempt') : `${formatCount(finished)} done`;
    return html`<li>
      <div class="lane">
        <b class="cut" title=${name}>${name}</b>
        ${this.renderState(lane)}
        <span class="time">${done}${peakMemory ? ` · ${formatBytes(peakMemory)}` : ''}</span>
      </div>
      ${errorTail ? renderTail(name, errorTail) : nothing}
      ${
        stalledTest !== undefined && stalledAt
          ? html`<details>
              <summary>Where it is stuck</summary>
              <pre>${stalledAt}</pre>
            </details>`
          : nothing
      }
    </li>`;
  }

  private renderState({ lost, stalledTest, closedAt, running }: Lane) {
    if (lost !== undefined) {
      return html`<div>
        <span class="toned fail">${icon('alert')} lost: ${lost}</span>
        ${running.length > 0 ? this.renderTests('last seen in', running) : nothing}
      </div>`;
    }
    if (stalledTest !== undefined) {
      return html`<span class="toned warn">${icon('alert')} stalled in ${this.renderTest(stalledTest)}</span>`;
    }
    if (closedAt !== undefined) return html`<span class="muted">finished</span>`;
    const run = this.source?.store.summary;
    const over = !!run && !isLive(run);
    if (running.length === 0) return html`<span class="muted">${over ? 'never finished' : 'between tests'}</span>`;
    return this.renderTests(over ? 'last seen in' : 'running', running);
  }

  private renderTests(lead: string, running: number[]) {
    const others = running.length - NAMED_TESTS;
    return html`<span class="tests muted">
      ${lead} ${running.slice(0, NAMED_TESTS).map((id) => this.renderTest(id))}
      ${others > 0 ? `and ${formatCount(others)} more` : nothing}
    </span>`;
  }

  private renderTest(id: number) {
    const outline = this.source?.store.outline;
    const test = outline?.tests.get(id);
    if (!outline || !test) return 'a test';
    return html`<button class="link cut" @click=${() => this.emit('rb-select-test', { id, passing: false })}>
      ${outline.pathOf(test).slice(-2).join(' › ')}
    </button>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-lanes': Lanes;
  }
}
