import { html, nothing } from 'lit';
import { statusIcon } from '../../elements/shared/icons';
import type { QueueEntry, QueueState } from '../../generated/records';
import { counted } from '../../view/format';
import { originText } from '../../view/run-text';
import { targetsOf, type Stop } from './stops';

/** A stop that waits for the reader's word. Its runs are those of the moment at which it was asked for. */
export interface Question {
  stop: Stop;
  shown: QueueEntry[];
}

/** The content of the dialog, whose return value is "confirm" if the reader agrees. */
export function stopQuestion({ stop, shown }: Question, queue: QueueState) {
  const later = targetsOf(stop, queue).filter(({ run }) => !shown.some((entry) => entry.run === run));
  const runs = counted(shown.length, 'run');
  return html`<form method="dialog">
    <h2 id="question">${stop.label}: discard ${runs}?</h2>
    <p class="muted">${stop.effect}</p>
    <ul class="doomed card" aria-label="Runs to discard" tabindex="0">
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
    </p>
    <div class="row">
      <button class="button push" value="" autofocus>Go back</button>
      <button class="button danger" value="confirm">Discard ${runs}</button>
    </div>
  </form>`;
}
