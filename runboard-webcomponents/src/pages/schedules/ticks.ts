import { html, nothing } from 'lit';
import type { ConsoleClient } from '../../client/console-client';
import { icon, statusIcon } from '../../elements/shared/icons';
import type { Tick } from '../../generated/records';
import { formatCount, formatMoment } from '../../view/format';
import { STATUS } from '../../view/status';

const LOOKS = {
  started: { shape: 'play', tone: 'quiet' },
  skipped: { shape: 'skip', tone: 'warn' },
  refused: { shape: 'ban', tone: 'fail' },
  missed: { shape: 'alert', tone: 'warn' },
} as const;

/** What came of a tick, in a word or two, as a link where it has a run. */
export function tickOutcome({ result, count, run, status }: Tick, { router }: ConsoleClient) {
  if (result === 'started' && run && status) {
    return html`<a class="toned ${STATUS[status].tone}" href=${router.href({ page: 'run', run, choice: {} })}
      >${statusIcon(status, false)} ${STATUS[status].word}</a
    >`;
  }
  const { shape, tone } = LOOKS[result];
  return html`<span class="toned ${tone}">${icon(shape)} ${count > 1 ? formatCount(count) : ''} ${result}</span>`;
}

export function recentTicks(ticks: Tick[], client: ConsoleClient) {
  const now = client.api.clock.now();
  const row = (tick: Tick) =>
    html`<li>
      <span class="time">${formatMoment(tick.at, now)}</span>
      <span>
        ${tickOutcome(tick, client)}
        <span class="muted">
          ${tick.manual ? '· by Run now' : nothing}
          ${tick.count > 1 ? `· until ${formatMoment(tick.lastAt, now)}` : nothing}
          ${tick.reason ? `· ${tick.reason}` : nothing}
          ${tick.result === 'started' && !tick.run ? '· The run is no longer stored.' : nothing}
        </span>
        ${
          tick.result === 'skipped' && tick.run
            ? html`<a href=${client.router.href({ page: 'run', run: tick.run, choice: {} })}>Open that run</a>`
            : nothing
        }
      </span>
    </li>`;
  return html`<section>
    <h3>Recent ticks</h3>
    ${
      ticks.length === 0
        ? html`<p class="muted">None yet.</p>`
        : html`<ol class="ticks" aria-label="Recent ticks">
            ${ticks.map(row)}
          </ol>`
    }
  </section>`;
}
