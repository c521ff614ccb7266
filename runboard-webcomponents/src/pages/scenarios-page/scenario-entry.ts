import { html, nothing } from 'lit';
import type { RememberedBreakpoints } from '../../client/remembered-breakpoints';
import { banner } from '../../elements/shared/messages';
import type { CatalogEntry } from '../../generated/records';
import { counted } from '../../view/format';
import { plannedStep } from '../shared/planned-step';
import { snippet } from '../shared/snippet';
import { breakpointList, plannedBreakpoint } from './planned-breakpoints';

/** What the page, its "last run | schedule" switch and its context menu add to an entry. */
interface Extras {
  mark: unknown;
  /** The address of its history. */
  history: string;
  tint: string;
  onMenu: (event: MouseEvent) => unknown;
}

/**
 * @param run the entry's buttons
 * @param form where its variant and values are chosen
 */
export function scenarioEntry(
  entry: CatalogEntry,
  run: unknown,
  form: unknown,
  breakpoints: RememberedBreakpoints,
  { mark, history, tint, onMenu }: Extras,
) {
  const chips = [
    ...(entry.host === 'browser' ? ['runs in this tab'] : []),
    ...(entry.alone ? ['runs alone'] : []),
    ...entry.tags,
    ...(entry.retries > 0 ? [counted(entry.retries, 'retry', 'retries')] : []),
  ];
  return html`<li class="entry" .style=${tint} @contextmenu=${onMenu}>
    <div class="about">
      <div class="row">
        <h3>${entry.name}</h3>
        ${chips.map((chip) => html`<span class="chip">${chip}</span>`)} ${mark}
        <a href=${history}
          >${entry.variants.length ? 'History and variant ranking' : 'History'}<span class="unseen">
            of ${entry.name}</span
          ></a
        >
      </div>
      ${entry.description ? html`<p class="muted">${entry.description}</p>` : nothing}
      ${entry.skipReason ? html`<p class="toned warn">Skipped when run: ${entry.skipReason}</p>` : nothing}
      ${entry.problem ? banner('fail', entry.problem) : nothing} ${plan(entry, breakpoints)}
      ${breakpointList(entry, breakpoints)} ${form}
      ${
        !entry.allowed && entry.allowSetting
          ? html`<p class="toned warn">Not allowed to run here. This setting allows it:</p>
              ${snippet(entry.allowSetting, `Copy the setting that allows ${entry.name}`)}`
          : nothing
      }
    </div>
    ${run}
  </li>`;
}

function plan(entry: CatalogEntry, breakpoints: RememberedBreakpoints) {
  const { steps, omittedSteps, source } = entry;
  if (steps.length === 0) return nothing;
  return html`<details>
    <summary>
      ${counted(steps.length + omittedSteps, 'planned step')}${source ? ` · ${source.file.replace(/.*\//, '')}:${source.line}` : ''}
    </summary>
    <ol class="steps">
      ${steps.map((step) => plannedStep(step, plannedBreakpoint(entry, step, breakpoints)))}
      ${omittedSteps > 0 ? html`<li class="muted">and ${counted(omittedSteps, 'more step')}</li>` : nothing}
    </ol>
  </details>`;
}
