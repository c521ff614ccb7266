import { html } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { statusIcon } from '../../elements/shared/icons';
import type { RunSummary } from '../../generated/records';
import { lookOf, STATUS } from '../../view/status';
import type { BoardControls } from './board-controls';
import { ageText } from './run-parts';

const LENGTH = 5;

/** The latest runs, oldest first. A partial run is an outline. */
export function historyStrip(newestFirst: RunSummary[], controls: BoardControls) {
  const segment = (run: RunSummary) => {
    const { word, tone } = STATUS[lookOf(run)];
    const facts = [word, ageText(run, controls.now()), run.checkout?.branch, run.partial && 'partial'];
    const label = facts.filter(Boolean).join(' · ');
    return html`<a
      class="${tone} ${run.partial ? 'partial' : ''}"
      href=${controls.href(run)}
      title=${label}
      aria-label=${label}
      >${statusIcon(lookOf(run), false)}</a
    >`;
  };
  return html`<div class="history" role="group" aria-label="History">
    ${repeat(newestFirst.slice(0, LENGTH).reverse(), ({ id }) => id, segment)}
  </div>`;
}
