import { css, html, nothing } from 'lit';
import { property } from 'lit/decorators.js';
import type { RunProgress, RunSummary } from '../../generated/records';
import { isUnderWay } from '../../model/run-store';
import { formatCount } from '../../view/format';
import { clockText, doneText, estimateText } from '../../view/progress-text';
import { runNow } from '../../view/run-text';
import { BaseElement, baseStyles } from '../shared/base-element';
import { customElement } from '../shared/define';
import { Ticker } from '../shared/ticker';
import { progressBar } from './progress-bar';

/**
 * How far a running run has got, and how long it may still take. It is empty for any other run.
 *
 * @slot - Links and buttons, after the figures.
 */
@customElement('rb-live-bar')
export class LiveBar extends BaseElement {
  static override styles = [
    baseStyles,
    css`
      .row {
        gap: 4px var(--_space);
      }

      .progress {
        flex: 1 1 200px;
      }

      .time {
        white-space: normal;
      }
    `,
  ];

  /** The run. */
  @property({ attribute: false }) summary: RunSummary | undefined;
  /** The run's entry in the board's `progress`. */
  @property({ attribute: false }) progress: RunProgress | undefined;
  /** The server's time. */
  @property({ attribute: false }) now: () => number = Date.now;
  /** Leaves out how many passed and failed, where that stands close by. */
  @property({ type: Boolean }) brief = false;
  /** Leaves out the time so far, where another clock shows it. */
  @property({ type: Boolean }) clockless = false;

  constructor() {
    super();
    new Ticker(this, () => (this.summary?.status === 'running' ? 500 : undefined));
  }

  protected override render() {
    const { summary, progress } = this;
    if (!summary || !isUnderWay(summary) || !progress) return nothing;
    const elapsed = Math.max(0, runNow(summary, this.now()) - (summary.startedAt ?? summary.openedAt));
    const { passed, failed, passedOnRetry } = summary.counts;
    const counts = [
      `${formatCount(passed)} passed`,
      failed > 0 && `${formatCount(failed)} failed`,
      passedOnRetry > 0 && `${formatCount(passedOnRetry)} on retry`,
    ];
    const figures = [
      summary.status === 'paused' && 'paused in the debugger',
      doneText(progress),
      ...(this.brief ? [] : counts),
      !this.clockless && `${clockText(elapsed)} elapsed`,
      estimateText(progress, elapsed),
    ];
    return html`<div class="row">
      ${progressBar(progress)}
      <span class="time">${figures.filter(Boolean).join(' · ')}</span>
      <slot></slot>
    </div>`;
  }
}

declare global {
  interface HTMLElementTagNameMap {
    'rb-live-bar': LiveBar;
  }
}
