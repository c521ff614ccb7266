import { html, nothing } from 'lit';
import type { ConsoleClient } from '../../client/console-client';
import type { RememberedBreakpoints } from '../../client/remembered-breakpoints';
import { banner } from '../../elements/shared/messages';
import type { CatalogEntry } from '../../generated/records';
import { counted } from '../../view/format';
import type { ScheduleLens } from '../schedules/schedule-lens';
import { plannedStep } from '../shared/planned-step';
import { snippet } from '../../elements/shared/snippet';
import type { CatalogControls } from './catalog-controls';
import { breakpointList, plannedBreakpoint } from './planned-breakpoints';

export function scenarioEntry(
  entry: CatalogEntry,
  client: ConsoleClient,
  controls: CatalogControls,
  lens: ScheduleLens,
) {
  const { breakpoints } = client;
  const { buttons, form, onMenu } = controls.ofScenario(entry);
  const chips = [
    ...(entry.host === 'browser' ? ['runs in this tab'] : []),
    ...(entry.alone ? ['runs alone'] : []),
    ...entry.tags,
    ...(entry.retries > 0 ? [counted(entry.retries, 'retry', 'retries')] : []),
  ];
  return html`<li class="entry" .style=${lens.tint(entry)} @contextmenu=${onMenu}>
    <div class="about">
      <div class="row">
        <h3>${entry.name}</h3>
        ${chips.map((chip) => html`<span class="chip">${chip}</span>`)} ${lens.mark(entry)}
        <a class="mark" href=${historyOf(entry, client)}
          >${entry.variants.length ? 'History and variant ranking' : 'History'}<span class="unseen">
            of ${entry.name}</span
          ></a
        >
      </div>
      ${entry.description ? html`<p class="muted">${entry.description}</p>` : nothing}
      ${entry.skipReason ? html`<p class="toned warn">Skipped when run: ${entry.skipReason}</p>` : nothing}
      ${entry.problem ? banner('fail', entry.problem) : nothing} ${plan(entry, breakpoints)}
      ${breakpointList(entry, breakpoints)} ${entry.allowed ? form : nothing}
      ${
        !entry.allowed && entry.allowSetting
          ? html`<p class="toned warn">Not allowed to run here. This setting allows it:</p>
              ${snippet(entry.allowSetting, `Copy the setting that allows ${entry.name}`)}`
          : nothing
      }
    </div>
    ${buttons}
  </li>`;
}

function historyOf({ id }: CatalogEntry, { api, feed, router }: ConsoleClient): string {
  const { repository } = feed.board?.suites.find(({ own }) => own) ?? {};
  return router.href({ page: 'history/test', suite: api.session?.application, repository, test: id });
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
