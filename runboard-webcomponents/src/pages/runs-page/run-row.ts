import { html, nothing } from 'lit';
import type { RunSummary } from '../../generated/records';
import { statusIcon } from '../../elements/shared/icons';
import { progressBar, progressText } from '../../elements/shared/messages';
import { isLive } from '../../model/run-store';
import { counted, formatAge, formatCount } from '../../view/format';
import { originText, runDuration } from '../../view/run-text';
import { OUTCOMES, STATUS } from '../../view/status';

/** @param cancel the button for a live run */
export function runRow(run: RunSummary, href: string, now: number, cancel: unknown) {
  const { word, tone } = STATUS[run.status];
  const duration = runDuration(run, now);
  const why = run.firstFailure ?? run.reason;
  return html`<li class="run">
    ${statusIcon(run.status, false)}
    <div>
      <a class="name cut" href=${href}>${run.suite} <span class="toned ${tone}">${word}</span></a>
      <p class="cut muted">${[run.origin && originText(run.origin), run.environment].filter(Boolean).join(' · ')}</p>
    </div>
    <div class="result">
      <p>${counts(run)}</p>
      ${why ? html`<p class="cut muted">${why}</p>` : nothing}
    </div>
    <div class="when time">
      ${
        isLive(run)
          ? cancel
          : html`<p>
                <time datetime=${new Date(run.openedAt).toISOString()}
                  >${formatAge(now - (run.endedAt ?? run.openedAt))}</time
                >
              </p>
              <p>${duration ? `took ${duration}` : nothing}</p>`
      }
    </div>
    ${
      run.status === 'running'
        ? html`<div class="going">
            ${progressBar(run.counts)} <span class="time">${progressText(run.counts)} · ${duration}</span>
          </div>`
        : nothing
    }
  </li>`;
}

function counts(run: RunSummary) {
  const parts = OUTCOMES.filter((outcome) => run.counts[outcome] > 0).map((outcome) => ({
    tone: STATUS[outcome].tone,
    text: `${formatCount(run.counts[outcome])} ${outcome === 'noResult' && isLive(run) ? 'to go' : STATUS[outcome].word}`,
  }));
  if (run.faults > 0) parts.push({ tone: 'fail', text: counted(run.faults, 'fault') });
  if (parts.length === 0) parts.push({ tone: 'quiet', text: 'no tests' });
  return parts.map(({ tone, text }, at) => html`${at > 0 ? ' · ' : ''}<span class="toned ${tone}">${text}</span>`);
}
