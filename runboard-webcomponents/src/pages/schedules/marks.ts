import { css, html } from 'lit';
import type { ConsoleClient } from '../../client/console-client';
import { icon, statusIcon } from '../../elements/shared/icons';
import type { Frequency, LastRun } from '../../generated/records';
import { formatAge, formatMoment } from '../../view/format';
import { FREQUENCIES, subjectOf, timingWords } from '../../view/schedule-text';
import { STATUS } from '../../view/status';
import type { ScheduleIndex } from './schedule-index';

export function lastRunMark(last: LastRun | undefined, { router, api }: ConsoleClient) {
  if (!last) return html`<span class="mark muted">no stored run</span>`;
  const { word, tone } = STATUS[last.outcome];
  const now = api.clock.now();
  const variant = last.variant !== undefined && last.outcome !== 'passed' ? ` [${last.variant}]` : '';
  const href = router.href({ page: 'run', run: last.run, choice: { test: last.test } });
  return html`<a class="mark toned ${tone}" href=${href} title=${formatMoment(last.at, now)}
    >${statusIcon(last.outcome, false)} ${word}${variant} <span class="muted">${formatAge(now - last.at)}</span></a
  >`;
}

export function scheduleMark(scenario: string, index: ScheduleIndex) {
  const [first, ...others] = index.covering(scenario);
  if (!first) return html`<span class="mark muted">not scheduled</span>`;
  const own = subjectOf(first.work) === subjectOf({ scenarios: [scenario] });
  const notes = [...(own ? [] : [`with ${first.label}`]), ...(others.length > 0 ? [`and ${others.length} more`] : [])];
  return html`<span class="mark"
    >${icon('clock')} ${timingWords(first.timing)} <span class="muted">${notes.join(', ')}</span></span
  >`;
}

export function colourOf(frequency: Frequency | undefined): string {
  if (!frequency) return 'var(--_border)';
  return `color-mix(in srgb, var(--_accent) ${FREQUENCIES[frequency].tint}%, var(--_surface))`;
}

/** The colour at full strength on the edge, and faint behind the text. */
export function tintOf(frequency: Frequency | undefined): string {
  const colour = colourOf(frequency);
  const behind = frequency ? `color-mix(in srgb, ${colour} 13%, var(--_surface))` : 'none';
  return `box-shadow:inset 6px 0 ${colour};background:${behind}`;
}

export const markStyles = css`
  .mark {
    font-size: var(--_small);
  }

  .button.schedule {
    max-width: min(100%, 280px);
  }

  rb-schedule-dialog {
    display: contents;
  }
`;
