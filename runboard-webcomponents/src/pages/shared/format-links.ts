import { html } from 'lit';
import type { Api } from '../../client/api';
import type { RunSummary } from '../../generated/records';

const FORMATS = { html: 'HTML report', ctrf: 'CTRF', junit: 'JUnit XML', ndjson: 'NDJSON' };

/** A link for each file that a run can be saved as. */
export function formatLinks(api: Api, run: RunSummary) {
  return Object.entries(FORMATS).map(
    ([format, name]) => html`<a href=${api.exportOf(run.id, format)} download>${name}</a>`,
  );
}
