import { html, nothing } from 'lit';
import type { Api } from '../../client/api';
import type { RunSummary } from '../../generated/records';

const FORMATS = { html: 'HTML report', ctrf: 'CTRF', junit: 'JUnit XML', ndjson: 'NDJSON', zip: 'Zip' };
const HINTS: Record<string, string> = {
  ndjson: 'The log, without attachments',
  zip: 'The log with its attachments, for an import',
};

/** A link for each file that a run can be saved as. */
export function formatLinks(api: Api, run: RunSummary) {
  return Object.entries(FORMATS).map(
    ([format, name]) =>
      html`<a href=${api.exportOf(run.id, format)} title=${HINTS[format] ?? nothing} download>${name}</a>`,
  );
}
