import { html, nothing } from 'lit';
import { banner } from '../../elements/shared/messages';
import type { ScheduleListing, Timing } from '../../generated/records';
import { formatMoment } from '../../view/format';
import type { Draft } from './schedule-draft';

/** What the server makes of the choices, and whether this host would act on them. */
export function caption(
  { when, environment }: Draft,
  { value, problem }: { value?: Timing; problem?: string },
  { notFiring, environment: here }: ScheduleListing,
  now: number,
) {
  if (!when) return nothing;
  if (problem) return banner('fail', problem);
  const [next, ...later] = value?.next.map((tick) => formatMoment(tick, now)) ?? [];
  const elsewhere = ![here, ''].includes(environment.trim());
  const idle = elsewhere ? `This environment is “${here}”, so the schedule does not fire here.` : notFiring;
  return html`<dl class="caption">
    <dt>next</dt>
    <dd>${next ? html`<b>${next}</b> <span class="muted">· your clock · then ${later.join('; ')}</span>` : '…'}</dd>
    <dt>cron</dt>
    <dd>${value ? html`<code>${value.cron}</code> <span class="muted">· ${value.zone}</span>` : '…'}</dd>
    ${
      idle
        ? html`<dt>note</dt>
            <dd class="toned warn">${idle}</dd>`
        : nothing
    }
  </dl>`;
}
