import { html, nothing } from 'lit';
import { statusIcon } from '../../elements/shared/icons';
import type { QueueEntry, QueueState } from '../../generated/records';
import { counted } from '../../view/format';
import { originText } from '../../view/run-text';
import { targetsOf, type Stop } from './stops';

/** @param shown the stop's runs at the moment at which it was asked for */
export function doomedRuns(stop: Stop, shown: QueueEntry[], queue: QueueState) {
  const later = targetsOf(stop, queue).filter(({ run }) => !shown.some((entry) => entry.run === run));
  return html`<ul class="doomed card" aria-label="Runs to discard" tabindex="0">
      ${shown.map(
        ({ origin, status, tests }) =>
          html`<li>
            ${statusIcon(status)}
            <span>${originText(origin)}</span>
            <span class="time push">${counted(tests, 'test')}</span>
          </li>`,
      )}
    </ul>
    <p role="status" class="toned warn">
      ${later.length > 0 ? `This leaves out ${counted(later.length, 'run')} that came after you asked.` : nothing}
    </p>`;
}
