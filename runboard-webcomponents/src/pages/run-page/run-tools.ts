import { html, nothing } from 'lit';
import type { ConsoleClient } from '../../client/console-client';
import type { Actions } from '../../elements/shared/actions';
import type { RunSummary } from '../../generated/records';
import { isLive } from '../../model/run-store';

const FORMATS = { ctrf: 'CTRF', junit: 'JUnit XML', ndjson: 'NDJSON' };

export function exportLinks({ api }: ConsoleClient, run: RunSummary) {
  return html`<span class="row muted" role="group" aria-label="Export">
    Export
    ${Object.entries(FORMATS).map(([format, name]) => html`<a href=${api.exportOf(run.id, format)} download>${name}</a>`)}
  </span>`;
}

export function ejectButton({ api }: ConsoleClient, run: RunSummary, actions: Actions) {
  if (isLive(run) || run.ejected || !api.session?.rights.includes('manage')) return nothing;
  return actions.button({ label: 'Eject', run: () => api.eject(run.id) });
}
